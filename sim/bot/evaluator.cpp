#include "sim/bot/evaluator.hpp"

#include <algorithm>

namespace cuelock {
namespace {

/// Of a table that the player has not looked at.
constexpr double usual_standing = 0.45;
constexpr double usual_openness = 0.7;
constexpr double foul_cost = 0.1;
/// Each shot with no score adds this to the bonus for keeping the table, so that two careful players get on with it.
constexpr double impatience = 0.03;
/// How many turns of the balls on are looked at for clusters.
constexpr int layers_to_come = 3;

int lead(const RulesState& rules, Seat seat) {
  return rules.points[seat] - rules.points[opponent(seat)];
}

/// To the player who must break a new rack.
double break_worth(const Scoring& scoring) {
  return scoring.power_break || !scoring.pots ? 0.15 : -0.05;
}

}  // namespace

Evaluator::Evaluator(const MatchState& from, const Style& style, const PocketWindows& windows)
    : from_(from),
      preferences_(style.preferences),
      seat_(from.now.rules.turn),
      deviation_(aim_deviation(style.errors, from.table().radius(BallRole::cue))),
      analysis_(from.table(), windows) {}

double Evaluator::shot(const Step& step, const ShotFacts& facts) {
  const RulesState& before = from_.now.rules;
  if (before.stage == Stage::lag) {
    const double head = bed_box(from_.table().spec().bed).low.x;
    return step.ruling.foul ? -frame_worth : (head - metres(facts.rest[facts.struck].value_or(Place{})).x) / -head / 2;
  }
  const double points = point_worth(from_.game().scoring()) * (lead(step.state.now.rules, seat_) - lead(before, seat_));
  const double bonus = succeeds(step.ruling) ? preferences_.attack + impatience * std::min(before.idle_shots, 25) : 0;
  if (step.ruling.frame != FrameResult::open) {
    return points + bonus + (step.ruling.frame == FrameResult::won ? frame_worth : -frame_worth);
  }
  return points + bonus + position(step.state) - (step.ruling.foul ? foul_cost * (1 + before.fouls[seat_]) : 0);
}

double Evaluator::position(const MatchState& state) {
  const RulesState& rules = state.now.rules;
  if (rules.phase != Phase::choose) return settled(state);
  const double sign = rules.turn == seat_ ? 1 : -1;
  double best = -frame_worth;
  for (const Choice choice : rules.choices) {
    const auto step = apply(state, {rules.turn, act::Choose{choice}});
    if (step) best = std::max(best, sign * settled(step->state));
  }
  return sign * best;
}

double Evaluator::settled(const MatchState& state) {
  const RulesState& rules = state.now.rules;
  if (rules.frames != from_.now.rules.frames) {
    return rules.frames[seat_] > from_.now.rules.frames[seat_] ? frame_worth : -frame_worth;
  }
  if (rules.phase == Phase::rack) return (rules.turn == seat_ ? 1 : -1) * break_worth(state.game().scoring());
  if (rules.phase != Phase::place && rules.phase != Phase::shoot) return 0;
  return rules.turn == seat_ ? own_table(state) : -opponents_table(state);
}

double Evaluator::own_table(const MatchState& state) {
  if (preferences_.position == 0) return usual_standing;
  analysis_.set_position(state);
  const bool plans = preferences_.plans && state.game().scoring().pots;
  const double seen = standing(state, deviation_, plans ? analysis_.openness(balls_to_come(state)) : usual_openness);
  return usual_standing + preferences_.position * (seen - usual_standing);
}

double Evaluator::opponents_table(const MatchState& state) {
  // Even a player who never looks knows better than to give away ball in hand.
  const double usual = state.now.rules.phase == Phase::place ? 2 * usual_standing : usual_standing;
  if (preferences_.defence == 0) return usual;
  analysis_.set_position(state);
  const double deviation = std::min(deviation_, aim_deviation({}, state.table().radius(BallRole::cue)));
  return usual + preferences_.defence * (standing(state, deviation, usual_openness) - usual);
}

double Evaluator::standing(const MatchState& state, double deviation, double openness) {
  const Scoring& scoring = state.game().scoring();
  double chances = scoring.pots ? analysis_.pots(deviation) : 0;
  const double hidden = chances < 0.2 ? analysis_.hit_difficulty() * (1 - chances / 0.2) : 0;
  // Geometry says little about ways to score other than pots, but there is nearly always one to try.
  if (scoring.cannons || scoring.in_offs || state.table().pockets().empty())
    chances += 0.45 * (1 - hidden) * (1 - chances);
  return -0.1 - 0.3 * hidden + chances * (0.45 + 0.7 * openness);
}

IndexSet Evaluator::balls_to_come(const MatchState& state) {
  const Game& game = state.game();
  const BallSet on = game.balls_on(state.now);
  const auto known = std::ranges::find(to_come_, on, &std::pair<BallSet, IndexSet>::first);
  if (known != to_come_.end()) return known->second;

  // Balls that were on, and are still up when others are, will be on again: reds and colours take turns.
  BallSet wanted = on;
  if (const BallSet earlier = game.balls_on(from_.now) & on_table(state.now.balls); (earlier & on).none()) {
    wanted |= earlier;
  }
  Situation later = state.now;
  for (int layer = wanted == on ? 1 : layers_to_come; layer < layers_to_come; ++layer) {
    for (const BallId ball : indices(wanted)) later.balls[ball].reset();
    wanted |= game.balls_on(later);
  }
  return to_come_.emplace_back(on, indices(wanted)).second;
}

}  // namespace cuelock
