#pragma once

#include "analysis/puzzles/goal.hpp"

// A puzzle as the client, the site and the command line show it.
namespace cuelock::analysis {

/// "Position play".
std::string puzzle_aim_title(record::PuzzleAim aim);
/// "Pot the 5, and stop in the ring for the 6", with no full stop.
std::string puzzle_goal_words(const MatchState& state, const record::PuzzleGoal& goal);
/// A sentence on why a shot did not meet the goal, or that it did.
std::string goal_result_words(const MatchState& before, GoalResult result);
/// Sentences on how to play it.
std::string puzzle_solution_words(const MatchState& state, const record::Puzzle& puzzle, const Action& solution);
/// "Puzzle of 2027-01-31", or "Puzzle 12".
std::string puzzle_title(const record::PuzzleHead& head);

/// An SVG element: the position with the goal's rings, and the paths of any shot.
std::string puzzle_diagram(const MatchState& state, const record::Puzzle& puzzle, const Action* shot = nullptr);

}  // namespace cuelock::analysis
