#pragma once

#include "sim/bot/position_analysis.hpp"

namespace cuelock::analysis {

/// What a position offers the player who is at the table, however good they are.
struct PositionFacts {
  Seat turn = 0;
  // From 0 to 1, as PositionAnalysis reads them.
  double fine_pots = 0;    ///< To a player who aims well.
  double coarse_pots = 0;  ///< To one who does not.
  double cannons = 0;
  double hidden = 0;
  double own_openness = 0;
  double other_openness = 0;

  bool in_hand = false;
  bool opening = false;
  /// What each player must still do to win: balls to pot or, in a game that counts them, points to score.
  double own_need = 1;
  double other_need = 1;
  bool in_points = false;
  bool shared = false;  ///< Whatever one player pots, the other needs no longer.
  int lead = 0;
  /// How many points of the lead are more than the table still holds. Negative for the player who is behind.
  int excess = 0;
  int fouls = 0;  ///< The opponent's in a row, less the player's own.
  int frame_shots = 0;
};

/// Reads positions on one table. It asks the game what scores, and never which game it is.
class PositionReader {
 public:
  PositionReader(const MatchState& any, const PocketWindows& windows);

  /// Of a state that awaits a shot or a placing.
  PositionFacts read(const MatchState& state);

 private:
  void read_balls_to_clear(const MatchState& state, PositionFacts& facts);

  PositionAnalysis analysis_;
  Situation scratch_;
};

}  // namespace cuelock::analysis
