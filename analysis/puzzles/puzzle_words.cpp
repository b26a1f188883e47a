#include "analysis/puzzles/puzzle_words.hpp"

#include <fmt/core.h>

#include "analysis/review/diagram.hpp"
#include "sim/bot/shot_words.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"

namespace cuelock::analysis {
namespace {

/// One of several that look alike is told by its ring.
std::string goal_ball_words(const record::PuzzleGoal& goal) {
  const std::string name = wording::ball_name(goal.ball.value_or(""));
  return name.starts_with("a ") ? "the marked " + name.substr(2) : name;
}

/// " for the 6", where the balls go in order.
std::string next_ball_words(const MatchState& state, const record::PuzzleGoal& goal) {
  const Game& game = state.game();
  const std::optional<BallId> ball = find_ball(game, goal.ball.value_or(""));
  if (!ball || game.info().family != Family::pool || game.balls_on(state.now) != only(*ball)) return "";
  Situation after = state.now;
  after.balls[*ball].reset();
  const BallSet next = game.balls_on(after);
  return next.count() == 1 ? " for " + wording::ball_name(game.ball_names()[lowest(next)]) : "";
}

}  // namespace

std::string puzzle_aim_title(record::PuzzleAim aim) {
  constexpr std::array titles{"Find the pot", "Position play", "Find the score", "Win in one", "Lay a snooker"};
  return titles[static_cast<std::size_t>(aim)];
}

std::string puzzle_goal_words(const MatchState& state, const record::PuzzleGoal& goal) {
  switch (goal.aim) {
    case record::PuzzleAim::pot:
      return "Find a way to pot " + goal_ball_words(goal);
    case record::PuzzleAim::position:
      return fmt::format("Pot {}, and stop in the ring{}", goal_ball_words(goal), next_ball_words(state, goal));
    case record::PuzzleAim::win:
      return fmt::format("Win the {} with this shot", wording::frame_word(&state.game()));
    case record::PuzzleAim::snooker:
      return "Play a legal shot that leaves your opponent snookered";
    case record::PuzzleAim::score:
      break;
  }
  return "Find a way to score";
}

std::string goal_result_words(const MatchState& before, GoalResult result) {
  switch (result) {
    case GoalResult::met:
      return "Solved.";
    case GoalResult::foul:
      return "That was a foul.";
    case GoalResult::no_score:
      return "That did not score.";
    case GoalResult::other_ball:
      return "That scored, but not with the marked ball.";
    case GoalResult::outside_ring:
      return "Potted, but you stopped outside the ring.";
    case GoalResult::frame_goes_on:
      return fmt::format("That scored, but did not win the {}.", wording::frame_word(&before.game()));
    case GoalResult::no_snooker:
      break;
  }
  return "Your opponent is not snookered.";
}

std::string puzzle_solution_words(const MatchState& state, const record::Puzzle& puzzle, const Action& solution) {
  const auto played = play_for_goal(state, puzzle.goal, solution);
  if (!played) return played.error().reason;
  const ShotFacts& facts = played->facts;
  return fmt::format("{}, at {:.1f} m/s. A club player makes it {} times in 100.",
                     shot_words(state, facts.strike, facts, played->step.ruling, std::nullopt), facts.strike.speed,
                     puzzle.chance);
}

std::string puzzle_title(const record::PuzzleHead& head) {
  if (!head.day) return "Puzzle " + std::to_string(head.id);
  return "Puzzle of " + wording::utc(*head.day * 86'400'000).substr(0, 10);
}

std::string puzzle_diagram(const MatchState& state, const record::Puzzle& puzzle, const Action* shot) {
  const record::PuzzleGoal& goal = puzzle.goal;
  std::vector<DiagramRing> rings;
  if (goal.radius_um > 0) rings.push_back({metres(goal.centre), goal.radius_um / 1e6});
  if (const std::optional<BallId> ball = find_ball(state.game(), goal.ball.value_or(""))) {
    if (const std::optional<Place>& place = state.now.balls[*ball])
      rings.push_back({metres(*place), 1.9 * state.table().radius(BallRole::object)});
  }
  const act::Shoot* shoot = shot != nullptr ? std::get_if<act::Shoot>(&shot->body) : nullptr;
  return shot_diagram(state.table(), puzzle_look(puzzle), shot_in(state, shoot), rings);
}

}  // namespace cuelock::analysis
