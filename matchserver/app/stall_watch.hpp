#pragma once

#include <cstdint>
#include <optional>
#include <utility>

namespace cuelock::matchserver {

/// Measures the time in which players could not be answered: because the server itself was held up, or because a commit
/// was, and every message with it.
class StallWatch {
 public:
  static constexpr std::int64_t usual_gap_ms = 1000;    ///< Between ticks or messages, at the most.
  static constexpr std::int64_t usual_commit_ms = 500;  ///< At the most.

  explicit StallWatch(std::int64_t now_ms) : latest_ms_(now_ms) {}

  /// Returns the time that has been lost since the last call. `batch` is the one that is being committed.
  std::int64_t advance(std::int64_t now_ms, std::optional<std::uint64_t> batch) {
    const std::int64_t gap_ms = now_ms - std::exchange(latest_ms_, now_ms);
    const bool was_stalled = commit_stalled();
    if (std::exchange(batch_, batch) != batch) batch_since_ms_ = now_ms;
    return gap_ms > usual_gap_ms || was_stalled ? gap_ms : 0;
  }

  bool commit_stalled() const { return batch_ && latest_ms_ - batch_since_ms_ > usual_commit_ms; }

 private:
  std::int64_t latest_ms_;
  std::optional<std::uint64_t> batch_;
  std::int64_t batch_since_ms_ = 0;
};

}  // namespace cuelock::matchserver
