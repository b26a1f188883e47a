#pragma once

#include "analysis/puzzles/goal.hpp"
#include "sim/bot/bot.hpp"
#include "sim/bot/pocket_windows.hpp"

namespace cuelock::analysis {

/// Why a position is no puzzle, in the order of the tests.
enum class PuzzleFault { no_goal, too_hard, too_easy, other_ideas, cannot_be_dealt };
constexpr std::array<std::string_view, 5> puzzle_fault_names{"no_goal", "too_hard", "too_easy", "other_ideas",
                                                             "cannot_be_dealt"};

struct OnlyShot {
  record::PuzzleGoal goal;
  Action shot;
  int chance = 0;   ///< See `goal_chance`.
  double lead = 0;  ///< Over the best other idea, where having the table is worth about 1.
};

/// Whether the only thing to decide is how to strike one ball, in open play.
bool may_be_puzzle(const MatchState& state);

/// The one clearly best shot that a club player can make, in a position that `may_be_puzzle`. It takes up to 7,000
/// simulations. Unless it is cancelled, the same arguments give the same answer.
Result<OnlyShot, PuzzleFault> find_only_shot(const MatchState& state, const PocketWindows& windows, std::uint64_t seed,
                                             const Cancelled& cancelled = {});

}  // namespace cuelock::analysis
