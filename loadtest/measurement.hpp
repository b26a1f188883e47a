#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "loadtest/connection_pool.hpp"

namespace cuelock::loadtest {

struct Counts {
  std::int64_t actions = 0;  ///< Confirmed, of every kind.
  std::int64_t matches_ended = 0;
  std::int64_t poses_sent = 0;
  std::int64_t poses_received = 0;
  std::map<std::string, std::int64_t> errors;  ///< By cause, as the report names it.
  std::string last_refusal;
};

/// The messages that are delivered between two moments, and how long they took.
struct Measurement {
  Clock::time_point start = Clock::time_point::max();
  Clock::time_point end = Clock::time_point::max();
  std::int64_t delivered = 0;
  /// Of all that was sent in that time, also if it came later.
  std::vector<float> latencies_ms;

  bool covers(Clock::time_point moment) const { return moment >= start && moment < end; }

  void count_delivery(Clock::time_point sent) {
    const auto now = Clock::now();
    if (covers(now)) ++delivered;
    if (covers(sent)) latencies_ms.push_back(std::chrono::duration<float, std::milli>(now - sent).count());
  }

  double seconds() const { return std::chrono::duration<double>(end - start).count(); }
  double per_second(std::int64_t count) const { return static_cast<double>(count) / seconds(); }

  /// The least latency that this share of them did not pass, or 0 if there are none.
  double percentile_ms(double share) {
    if (latencies_ms.empty()) return 0;
    const auto rank = static_cast<std::ptrdiff_t>(std::ceil(share * static_cast<double>(latencies_ms.size()))) - 1;
    std::ranges::nth_element(latencies_ms, latencies_ms.begin() + rank);
    return latencies_ms[rank];
  }
};

inline Clock::duration duration_of(double seconds) {
  return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

}  // namespace cuelock::loadtest
