#include "analysis/puzzles/deal.hpp"

#include "sim/math/elementary.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::analysis {
namespace {

// In metres, across and along the line of the shot.
constexpr double least_deal_across = 0.008;
constexpr double most_deal_across = 0.025;
constexpr double most_deal_along = 0.010;

bool solves_deal(const MatchState& state, const record::PuzzleGoal& goal, const Action& action) {
  const auto played = play_for_goal(state, goal, action);
  return played && played->solves();
}

}  // namespace

std::optional<PuzzleDeal> deal_puzzle(const MatchState& state, const record::PuzzleGoal& goal, const Action& solution,
                                      std::uint64_t seed, int draws) {
  const auto played = play_for_goal(state, goal, solution);
  if (!played || played->facts.impacts.empty()) return std::nullopt;
  const BallId ball = played->facts.struck;
  const Vec2 from = metres(state.now.balls[ball].value_or(Place{}));
  const Vec2 contact = played->facts.impacts.front().at;
  if (length(contact - from) < most_deal_across) return std::nullopt;
  const Vec2 along = (1 / length(contact - from)) * (contact - from);

  Random random(seed);
  for (int draw = 0; draw < draws; ++draw) {
    const double side = random.below(2) == 0 ? 1 : -1;
    const double across = side * random.uniform(least_deal_across, most_deal_across);
    const Vec2 to = from + across * Vec2{-along.y, along.x} + random.uniform(-most_deal_along, most_deal_along) * along;
    PuzzleDeal deal{state, solution};
    deal.state.now.balls[ball] = place_at(to);
    const BallsInPlay play = balls_in_play(deal.state);
    if (start_fault(state.table(), {play.balls, std::nullopt, play.index_of(ball)}, state.game().ball_names()))
      continue;
    const auto turned = [&](double turn_deg) {
      Strike strike = played->facts.strike;
      strike.direction_deg += turn_deg;
      Action action = solution;
      std::get<act::Shoot>(action.body).shot = playable_shot(state.table(), play.balls, play.index_of(ball), strike);
      return action;
    };
    deal.solution = turned(angle_deg({dot(along, contact - to), cross(along, contact - to)}));
    if (solves_deal(deal.state, goal, deal.solution) && !solves_deal(deal.state, goal, turned(0))) return deal;
  }
  return std::nullopt;
}

}  // namespace cuelock::analysis
