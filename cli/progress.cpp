#include "cli/progress.hpp"

#include <chrono>
#include <iostream>
#include <memory>

namespace cuelock::cli {

os::Job reported_job(const std::string& doing) {
  using Clock = std::chrono::steady_clock;
  const auto last = std::make_shared<Clock::time_point>(Clock::now());
  return {.progress = [doing, last](double share) {
    if (Clock::now() < *last + std::chrono::seconds(1)) return;
    *last = Clock::now();
    std::cerr << doing << ": " << static_cast<int>(100 * share) << '%' << std::endl;
  }};
}

}  // namespace cuelock::cli
