#pragma once

#include <vector>

#include "sim/bot/position_analysis.hpp"
#include "sim/bot/style.hpp"
#include "sim/match/apply.hpp"

namespace cuelock {

/// Whether a shot with this ruling did what an attacking shot is for.
inline bool succeeds(const Ruling& ruling) {
  return ruling.frame == FrameResult::won || (ruling.keeps_turn && !ruling.foul && ruling.frame == FrameResult::open);
}

/// Scores the outcomes of one position for the player whose turn it is. An easy table is worth about 1, the same table
/// left to the opponent about -1, and winning the frame a little more.
class Evaluator {
 public:
  static constexpr double frame_worth = 1.5;

  Evaluator(const MatchState& from, const Style& style, const PocketWindows& windows);

  /// Of a shot, from the game's own ruling and the position that it leaves.
  double shot(const Step& step, const ShotFacts& facts);
  /// Of a position, whoever is at the table.
  double position(const MatchState& state);

 private:
  double settled(const MatchState& state);
  double own_table(const MatchState& state);
  double opponents_table(const MatchState& state);
  double standing(const MatchState& state, double deviation, double openness);
  IndexSet balls_to_come(const MatchState& state);

  const MatchState& from_;
  const ShotPreferences& preferences_;
  Seat seat_;
  double deviation_;
  PositionAnalysis analysis_;
  /// By the balls that are on.
  std::vector<std::pair<BallSet, IndexSet>> to_come_;
};

}  // namespace cuelock
