#include "analysis/puzzles/goal.hpp"

#include <algorithm>

#include "sim/bot/bot.hpp"
#include "sim/bot/evaluator.hpp"

namespace cuelock::analysis {
namespace {

Header puzzle_header(const record::Puzzle& puzzle) {
  return {.game = puzzle.game,
          .rules_revision = todays_revisions(puzzle.game).value_or(Revisions{}).rules,
          .options = puzzle.options,
          .table = puzzle.table,
          .table_style = puzzle.table_style};
}

bool leaves_opponent_snookered(const MatchState& before, const Step& step) {
  const Situation& now = step.state.now;
  return now.rules.turn != before.now.rules.turn && now.rules.phase == Phase::shoot &&
         !sees_a_ball_on(step.state, step.state.game().own_ball(now));
}

}  // namespace

Result<MatchState, std::string> puzzle_state(const record::Puzzle& puzzle) {
  const auto start = start_under_todays_revisions(puzzle_header(puzzle));
  if (!start) return start.error();
  auto state = carry_over(*start, puzzle.position);
  if (state && state->now.rules.phase != Phase::shoot) return std::string("no shot is due in it");
  return state;
}

Result<MatchState, std::string> solvable_state(const record::Puzzle& puzzle, const record::PuzzleSolution& solution) {
  auto state = puzzle_state(puzzle);
  if (!state) return state;
  const auto played = play_for_goal(*state, puzzle.goal, solution.shot);
  if (!played || !played->solves()) return std::string("its solution does not work in this version");
  return state;
}

TableLook puzzle_look(const record::Puzzle& puzzle) {
  return look_of(puzzle_header(puzzle));
}

GoalResult judge_goal(const record::PuzzleGoal& goal, const MatchState& before, const ShotFacts& facts,
                      const Step& step) {
  using record::PuzzleAim;
  if (step.ruling.foul) return GoalResult::foul;
  // Nobody is told that winning was wrong.
  if (step.ruling.frame == FrameResult::won) return GoalResult::met;
  if (goal.aim == PuzzleAim::snooker)
    return leaves_opponent_snookered(before, step) ? GoalResult::met : GoalResult::no_snooker;
  if (step.ruling.frame == FrameResult::lost || !scores(before, step.ruling, facts)) return GoalResult::no_score;
  if (goal.aim == PuzzleAim::win) return GoalResult::frame_goes_on;
  if (goal.aim == PuzzleAim::score) return GoalResult::met;
  const std::optional<BallId> ball = find_ball(before.game(), goal.ball.value_or(""));
  if (!ball || !facts.potted()[*ball]) return GoalResult::other_ball;
  if (goal.aim == PuzzleAim::pot) return GoalResult::met;
  const std::optional<Place>& rest = facts.rest[facts.struck];
  const bool inside = rest && length(metres(*rest) - metres(goal.centre)) <= goal.radius_um / 1e6;
  return inside ? GoalResult::met : GoalResult::outside_ring;
}

Result<JudgedShot, Refusal> play_for_goal(const MatchState& state, const record::PuzzleGoal& goal,
                                          const Action& action) {
  const auto* shoot = std::get_if<act::Shoot>(&action.body);
  if (shoot == nullptr || action.gaps) return Refusal{RefusalCode::wrong_phase, "A puzzle takes one shot."};
  auto step = apply(state, action);
  if (!step) return step.error();
  const BallsInPlay play = balls_in_play(state);
  const std::size_t struck = play.index_of(find_ball(state.game(), shoot->ball).value_or(cue_ball));
  ShotFacts facts = played_facts(state, play, struck, strike_of(shoot->shot));
  const GoalResult result = judge_goal(goal, state, facts, *step);
  return JudgedShot{*std::move(step), std::move(facts), result};
}

const Errors& club_players_errors() {
  return find_character("club")->style.errors;
}

int goal_chance(const MatchState& state, const record::PuzzleGoal& goal, const Action& action, std::uint64_t seed) {
  const auto& shoot = std::get<act::Shoot>(action.body);
  const BallId ball = find_ball(state.game(), shoot.ball).value_or(cue_ball);
  const BallsInPlay play = balls_in_play(state);
  const Intent intent = *intent_of(state, shoot);
  const Strike meant = strike_of(shoot.shot);
  Random random(seed);
  int met = 0;
  for (int repeat = 0; repeat < 100; ++repeat) {
    Strike strike = with_errors(meant, state.table().radius(role_of(ball)), club_players_errors(), draw_errors(random));
    // The cue may be as low as the rail lets it go already.
    strike.elevation_deg = std::max(strike.elevation_deg, meant.elevation_deg);
    const ShotFacts facts = played_facts(state, play, play.index_of(ball), strike);
    if (judge_goal(goal, state, facts, referee_shot(state, facts, intent)) == GoalResult::met) ++met;
  }
  return met;
}

}  // namespace cuelock::analysis
