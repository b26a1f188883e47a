#pragma once

#include <functional>
#include <optional>
#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>

#include "loadtest/measurement.hpp"
#include "loadtest/plan.hpp"
#include "loadtest/player.hpp"
#include "netcode/protocol/messages.hpp"
#include "sim/math/random.hpp"

namespace cuelock::loadtest {

/// Owns the matches of a load test: follows their logs, and plays each action when it is due.
class MatchDriver {
 public:
  /// It adds to `shots` and `counts`. Before `shots` starts, a match is played slowly, only to keep it alive.
  MatchDriver(Plan plan, ConnectionPool& pool, Measurement& shots, Counts& counts);

  /// Takes the player out of any other match.
  void seat(Player& player, const msg::Match& news);
  /// Brings every match to the plan's pace, once `shots` has started.
  void start_pace();
  /// Plays one match that is due, if any is. Returns when the next one is.
  Clock::time_point play_next(Clock::time_point now);
  /// Acts if it is time, and sends a pending action that has not been sent.
  void play(Match& match);

  /// Takes a log of one entry that is just as expected, with no parsing. False for any other.
  bool follow_quickly(Player& player, std::string_view text);
  /// Returns whether the player now has every action.
  bool follow(Player& player, const msg::Log& log);
  /// Counts actions that the server has lost. The match's players reconnect, and start again from what it has.
  void count_loss(Match& match, std::int64_t actions);

 private:
  void leave(Player& player);
  const MatchState& start_of(const Header& header);
  Clock::duration pace_of(const Match& match) const;
  void stagger(Match& match);
  void confirm(Match& match, const Entry& entry);
  void confirm_pending(Match& match, const Digest& digest);
  void deliver(Player& player, std::int64_t seq);
  void act(Match& match, const Player& player, Clock::time_point now);

  Plan plan_;
  ConnectionPool& pool_;
  Measurement& shots_;
  Counts& counts_;
  Random random_;
  std::unordered_map<MatchId, Match> matches_;
  using DueMatch = std::pair<Clock::time_point, MatchId>;
  std::priority_queue<DueMatch, std::vector<DueMatch>, std::greater<>> schedule_;
  std::optional<std::pair<Header, MatchState>> last_start_;
};

}  // namespace cuelock::loadtest
