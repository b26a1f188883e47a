#pragma once

#include "analysis/statistics/statistics.hpp"
#include "sim/match/record.hpp"

namespace cuelock::analysis {

/// Counts what the player in one seat does in a match.
class MatchTally {
 public:
  explicit MatchTally(Seat seat) : seat_(seat) {}

  /// Give it every action, in order. A shot with no timeline counts by its ruling alone.
  void add(const MatchState& before, const Action& action, const Step& step);
  /// With no winner, the match itself is not counted.
  GameStatistics totals(std::optional<Seat> winner) const;

 private:
  void add_shot(const MatchState& before, const act::Shoot& shoot, const Step& step, Seat shooter);
  void add_own_shot(const MatchState& before, const act::Shoot& shoot, const Ruling& ruling, const ShotFacts& facts);
  void end_run();

  Seat seat_;
  GameStatistics totals_;
  int run_ = 0;
  bool runs_from_break_ = false;
  bool safety_unanswered_ = false;
};

/// Empty unless the match was played to a result, under rules that this program has. Throws InputError if the record
/// cannot be followed.
std::optional<GameStatistics> match_statistics(const Replay& replay, Seat seat);

}  // namespace cuelock::analysis
