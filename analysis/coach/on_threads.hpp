#pragma once

#include "analysis/coach/for_each.hpp"
#include "os/job.hpp"

namespace cuelock::analysis {

/// Shares the work among the job's threads. A page cannot use it.
inline ForEachIndex on_threads(const os::Job& job) {
  return [job](std::size_t count, const std::function<void(std::size_t)>& work) {
    const auto one = [&work](std::size_t index) {
      work(index);
      return true;
    };
    return os::for_each_index(count, job, one, [](bool /*done*/) {});
  };
}

}  // namespace cuelock::analysis
