#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <vector>

#include "loadtest/connection_pool.hpp"
#include "netcode/protocol/pose_back_off.hpp"
#include "netcode/protocol/presence.hpp"

namespace cuelock::loadtest {

/// Spreads the players' poses evenly in time, by giving them turns. Turns that a busy generator misses are skipped.
class PoseSchedule {
 public:
  explicit PoseSchedule(std::size_t players) : allowed_from_(players) {}

  /// The players begin a millisecond apart.
  void start(Clock::time_point now) {
    next_turn_ = now;
    for (std::size_t player = 0; player < allowed_from_.size(); ++player) {
      allowed_from_[player] = now + std::chrono::milliseconds(player);
    }
  }

  Clock::time_point next_turn() const { return next_turn_; }

  /// The next player whose turn has come, if any.
  std::optional<std::size_t> take_turn(Clock::time_point now) {
    constexpr Clock::duration interval = std::chrono::milliseconds(netcode::pose_interval_ms);
    next_turn_ = std::max(next_turn_, now - interval);
    while (next_turn_ <= now) {
      next_turn_ += interval / std::ssize(allowed_from_);
      const std::size_t player = turns_++ % allowed_from_.size();
      if (now >= allowed_from_[player]) return player;
    }
    return std::nullopt;
  }

  /// For a player whose poses the server has refused.
  void back_off(std::size_t player, Clock::time_point now) {
    allowed_from_[player] = now + std::chrono::milliseconds(netcode::pose_back_off_ms);
  }

 private:
  std::vector<Clock::time_point> allowed_from_;
  Clock::time_point next_turn_;
  std::size_t turns_ = 0;
};

}  // namespace cuelock::loadtest
