#pragma once

#include "analysis/puzzles/goal.hpp"

namespace cuelock::analysis {

/// The position of one try at a puzzle.
struct PuzzleDeal {
  MatchState state;
  Action solution;  ///< The puzzle's, aimed from where the ball now lies.
};

/// Moves the ball to strike by 8 to 27 mm, to a place from which the solution's idea works but its numbers do not. So a
/// shot cannot be prepared or copied. Empty if none of `draws` places will do. The same seed gives the same deal.
std::optional<PuzzleDeal> deal_puzzle(const MatchState& state, const record::PuzzleGoal& goal, const Action& solution,
                                      std::uint64_t seed, int draws = 40);

}  // namespace cuelock::analysis
