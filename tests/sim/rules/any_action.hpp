#pragma once

#include "sim/match/apply.hpp"
#include "sim/math/elementary.hpp"
#include "sim/rules/placement.hpp"

namespace cuelock::test {

/// Any action that the game's own answers say is legal, roughly at a ball on.
inline Action any_action(const MatchState& state, Random& random) {
  const Game& game = state.game();
  const RulesState& rules = state.now.rules;
  const auto any_of = [&](const BallSet& balls) { return each_of(balls)[random.below(balls.count())]; };
  const auto at = [&](BallId ball) { return metres(state.now.balls[ball].value_or(Place{})); };
  if (rules.timeouts[rules.turn] == 0 && random.below(30) == 0) return {rules.turn, act::Timeout{}};
  if (rules.phase == Phase::choose || (!rules.choices.empty() && random.below(2) == 0)) {
    return {rules.turn, act::Choose{rules.choices[random.below(rules.choices.size())]}};
  }
  if (rules.phase == Phase::place) {
    const Place place = default_place(game, state.table(), state.now);
    return {rules.turn, act::PlaceBall{game.ball_names()[game.own_ball(state.now)], place}};
  }
  const BallId struck = any_of(game.strikable(state.now));
  const BallSet on = game.balls_on(state.now).reset(struck);
  const BallId target = on.any() ? any_of(on) : struck;
  const double direction = (on.any() ? angle_deg(at(target) - at(struck)) : 0) + random.uniform(-2, 2);
  const Strike strike{direction, random.uniform(0.5, 6)};
  const BallsInPlay up = balls_in_play(state);
  const Shot shot = playable_shot(state.table(), up.balls, up.index_of(struck), strike);
  return {rules.turn, declared_shot(state, struck, shot, Pot{target, static_cast<int>(random.below(6))})};
}

}  // namespace cuelock::test
