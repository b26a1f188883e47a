#pragma once

#include <vector>

#include "analysis/puzzles/position_search.hpp"

namespace cuelock::analysis {

constexpr std::size_t most_positions_mined = 80;
constexpr std::size_t most_puzzles_of_a_match = 3;

struct MinedPuzzle {
  record::Puzzle puzzle;
  record::PuzzleSolution solution;
  double lead = 0;
};

struct MinedMatch {
  std::vector<MinedPuzzle> puzzles;  ///< The clearest first.
  int positions = 0;                 ///< That were searched.
  std::array<int, puzzle_fault_names.size()> faults{};
};

/// Searches the positions from which shots were played, or of a long match an even sample. The same match gives the
/// same puzzles. Throws InputError if the record cannot be followed.
MinedMatch mine_puzzles(const Replay& replay, const Cancelled& cancelled = {});

}  // namespace cuelock::analysis
