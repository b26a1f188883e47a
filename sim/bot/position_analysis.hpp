#pragma once

#include <span>
#include <vector>

#include "sim/bot/pot_lines.hpp"

namespace cuelock {

/// What one point is worth, where having the table is worth about 1. Zero in a game that counts none.
double point_worth(const Scoring& scoring);

/// Reads a position by geometry alone, for the player whose turn it is. The trials of one shot mostly leave the object
/// balls in the same places, so it keeps their lines until they move.
class PositionAnalysis {
 public:
  PositionAnalysis(const Table& table, const PocketWindows& windows) : windows_(windows), layout_(table, {}) {}

  /// The other functions describe this position, which must outlive the calls to them.
  void set_position(const MatchState& state);

  /// How good the best few pots are for a player whose aim has that deviation, from 0 to 1.
  double pots(double deviation);
  /// How free these balls are, from 0 when all are blocked to 1 when each has a clear line to a pocket.
  double openness(IndexSet balls);
  /// How hard it is even to hit a ball on: up to 0.3 for distance, and 1 when snookered.
  double hit_difficulty() const;

 private:
  std::span<const PotLine> lines_of(BallId ball);
  double ease(Vec2 cue, BallId struck, const PotLine& line, double deviation, double to_beat) const;
  double ease_from_hand(const Zone& zone, const PotLine& line, double deviation) const;
  double access(BallId ball);

  const PocketWindows& windows_;
  const MatchState* state_ = nullptr;
  IndexSet on_;
  IndexSet strikable_;
  BallId own_ = 0;
  Vec2 own_place_;
  Box bed_;  ///< Where a ball's centre can be.

  BallLayout layout_;  ///< Without the cue ball, where there is only one.
  Places places_;      ///< The same.
  std::vector<PotLine> lines_;
  IndexSet has_lines_;  ///< The balls whose lines are known.
  std::array<std::array<std::size_t, 2>, max_balls> spans_{};
  IndexSet has_access_;
  std::array<double, max_balls> access_{};
};

}  // namespace cuelock
