#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "matchserver/now.hpp"
#include "sim/match/record.hpp"

namespace cuelock::matchserver {

/// A match's shot clock, and the time since the match began. All its times are steady times.
class MatchClock {
 public:
  /// After a restart, how long the shot clock waits for its player to reconnect before it runs anyway.
  static constexpr std::int64_t outage_grace_ms = 60'000;

  MatchClock(int shot_clock_s, Now now)
      : shot_ms_(std::int64_t{1000} * shot_clock_s), match_start_ms_(now.steady_ms), shot_start_ms_(now.steady_ms) {}

  /// The clock of a stored match that had run for `played_ms`. Both players are absent at first.
  static MatchClock resumed(int shot_clock_s, std::int64_t played_ms, Now now) {
    MatchClock clock(shot_clock_s, now);
    clock.match_start_ms_ -= played_ms;
    clock.grace_until_ms_.fill(now.steady_ms + outage_grace_ms);
    return clock;
  }

  std::int64_t elapsed_ms(Now now) const { return now.steady_ms - match_start_ms_; }
  std::int64_t shot_start_ms() const { return shot_start_ms_; }
  /// The time left to the player whose turn it is, including any wait before the clock starts.
  std::int64_t left_ms(Seat turn, Now now) const {
    return std::max<std::int64_t>(std::max(shot_start_ms_, grace_until_ms_[turn]) + shot_ms_ - now.steady_ms, 0);
  }

  /// Sets the shot clock to its full time, to start running after `delay_ms`.
  void restart(Now now, std::int64_t delay_ms = 0) { shot_start_ms_ = now.steady_ms + delay_ms; }
  void player_connected(Seat seat, Now now) { grace_until_ms_[seat] = std::min(grace_until_ms_[seat], now.steady_ms); }
  /// Gives back time during which the server could not listen.
  void give_back(std::int64_t lost_ms) {
    match_start_ms_ += lost_ms;
    shot_start_ms_ += lost_ms;
    for (std::int64_t& until_ms : grace_until_ms_) until_ms += lost_ms;
  }

 private:
  std::int64_t shot_ms_;
  std::int64_t match_start_ms_;
  std::int64_t shot_start_ms_;
  std::array<std::int64_t, 2> grace_until_ms_{};  ///< By seat: that player's clock does not run before this.
};

}  // namespace cuelock::matchserver
