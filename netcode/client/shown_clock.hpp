#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "netcode/protocol/messages.hpp"

namespace cuelock::netcode {

/// The server's shot clock, as of its last `log`, for the match that we play or else the one that we watch.
class ShownClock {
 public:
  void take(const msg::Log& log, std::int64_t now_ms) {
    paused_ = log.paused;
    deadline_ms_ = log.clock_ms ? std::optional(now_ms + *log.clock_ms) : std::nullopt;
  }

  bool paused() const { return paused_; }

  /// Never more than the full clock, although the server's deadline also allows for the balls to stop.
  std::optional<std::int64_t> left_ms(const MatchOptions& options, std::int64_t now_ms) const {
    if (!deadline_ms_) return std::nullopt;
    return std::clamp<std::int64_t>(*deadline_ms_ - now_ms, 0, std::int64_t{1000} * options.shot_clock_s);
  }

 private:
  bool paused_ = false;
  std::optional<std::int64_t> deadline_ms_;
};

}  // namespace cuelock::netcode
