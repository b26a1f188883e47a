#include "loadtest/quick_action.hpp"

#include "sim/bot/pot_lines.hpp"
#include "sim/match/apply.hpp"
#include "sim/math/elementary.hpp"
#include "sim/rules/placement.hpp"

namespace cuelock::loadtest {
namespace {

act::Shoot quick_shot(const MatchState& state, Random& random) {
  const auto position = [&](BallId ball) { return metres(state.now.balls[ball].value_or(Place{})); };
  const BallId own = state.game().own_ball(state.now);
  const bool breaking = state.now.rules.stage == Stage::opening;
  const std::vector<PotLine> pots = breaking ? std::vector<PotLine>{} : pot_lines(state);
  const BallSet on = state.game().balls_on(state.now) & ~only(own);
  Vec2 target = on.any() ? position(lowest(on)) : Vec2{};
  if (!pots.empty()) target = ghost_ball(state.table(), pots.front().ball, pots.front().travel);

  Strike strike{.direction_deg = angle_deg(target - position(own)) + 0.3 * random.normal()};
  strike.speed = breaking ? random.uniform(7, 10) : random.uniform(1.5, 3.5);
  strike.vertical = random.uniform(-0.3, 0.3);
  const BallsInPlay play = balls_in_play(state);
  const Shot shot = playable_shot(state.table(), play.balls, play.index_of(own), strike);
  return declared_shot(state, own, shot, pots.empty() ? std::nullopt : std::optional(pots.front().pot));
}

}  // namespace

Action quick_action(const MatchState& state, Random& random) {
  const RulesState& rules = state.now.rules;
  if (rules.phase == Phase::choose) return {rules.turn, act::Choose{rules.choices.front()}};
  if (rules.phase == Phase::place) {
    const Game& game = state.game();
    return {rules.turn,
            act::PlaceBall{game.ball_names()[game.own_ball(state.now)], default_place(game, state.table(), state.now)}};
  }
  return {rules.turn, quick_shot(state, random)};
}

}  // namespace cuelock::loadtest
