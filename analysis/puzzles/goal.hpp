#pragma once

#include <cstdint>
#include <string>

#include "record/puzzle.hpp"
#include "sim/bot/human_error.hpp"

// Judging a shot at a puzzle. The miner, the server and the client all do it with these.
namespace cuelock::analysis {

/// The error says why today's rules cannot hold the position.
Result<MatchState, std::string> puzzle_state(const record::Puzzle& puzzle);
/// The same, with an error also if the solution does not work, as it may not after a revision of the physics.
Result<MatchState, std::string> solvable_state(const record::Puzzle& puzzle, const record::PuzzleSolution& solution);

TableLook puzzle_look(const record::Puzzle& puzzle);

enum class GoalResult { met, foul, no_score, other_ball, outside_ring, frame_goes_on, no_snooker };

GoalResult judge_goal(const record::PuzzleGoal& goal, const MatchState& before, const ShotFacts& facts,
                      const Step& step);

struct JudgedShot {
  Step step;
  ShotFacts facts;
  GoalResult result = GoalResult::foul;

  bool solves() const { return result == GoalResult::met; }
};

/// It refuses anything but a shot that a match would accept.
Result<JudgedShot, Refusal> play_for_goal(const MatchState& state, const record::PuzzleGoal& goal,
                                          const Action& action);

/// The stroke errors under which puzzles are chosen and shots are ranked.
const Errors& club_players_errors();

/// Of 100 repeats of an acceptable shot with those errors, how many meet the goal. One seed gives every shot the same
/// errors.
int goal_chance(const MatchState& state, const record::PuzzleGoal& goal, const Action& action, std::uint64_t seed);

}  // namespace cuelock::analysis
