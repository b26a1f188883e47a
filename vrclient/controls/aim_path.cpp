#include "vrclient/controls/aim_path.hpp"

#include "sim/physics/event_engine.hpp"
#include "sim/stroke/contact.hpp"

namespace cuelock::vrclient {
namespace {

struct BallContact {
  BallId ball = 0;
  Vec3 at;  ///< Where the moving ball is.
  Vec2 travel;
};

/// The first ball that `mover` touches on a straight run. The struck ball has left its place.
std::optional<BallContact> first_contact(const MatchState& state, BallId struck, BallId mover, Vec3 from, Vec3 to) {
  std::optional<BallContact> first;
  double least = 2;
  for (BallId ball = 0; ball < state.now.balls.size(); ++ball) {
    const std::optional<Place>& place = state.now.balls[ball];
    if (!place || ball == mover || ball == struck) continue;
    const double radius = state.table().radius(role_of(ball));
    const Vec3 centre = at_height(metres(*place), radius);
    const double reach = radius + state.table().radius(role_of(mover));
    std::optional<double> share = entry_share(from, to, centre, reach);
    if (length(centre - from) <= reach && dot(centre - from, to - from) > 0) share = 0;
    if (!share || *share >= least) continue;
    least = *share;
    const Vec3 at = from + least * (to - from);
    if (plan(centre) != plan(at)) first = BallContact{ball, at, unit(plan(centre - at))};
  }
  return first;
}

Vec2 centre_of(const MatchState& state, BallId ball) {
  return metres(state.now.balls[ball].value_or(Place{}));
}

/// 1 if `to` is dead ahead, and -1 if it is behind.
double alignment(Vec2 from, Vec2 travel, Vec2 to) {
  return dot(travel, to - from) / (length(to - from) + 1e-9);
}

int pocket_ahead(const Table& table, Vec2 ball, Vec2 travel) {
  int best = 0;
  // A ball in the jaws may be past the mouth's centre.
  const auto score = [&](int index) {
    const Pocket& pocket = table.pockets()[index];
    return alignment(ball, travel, pocket.mouth_centre + 0.03 * pocket.axis);
  };
  for (int pocket = 1; pocket < std::ssize(table.pockets()); ++pocket) {
    if (score(pocket) > score(best)) best = pocket;
  }
  return best;
}

}  // namespace

AimPath aim_path(const MatchState& state, BallId struck, const Strike& strike) {
  const std::array alone{resting_ball(state.table(), centre_of(state, struck), role_of(struck))};
  const Timeline run = simulate(state.table(), {alone, strike, 0}, {.until = 8});
  double end = run.duration();
  for (const Event& event : run.events()) {
    if (event.kind == EventKind::cushion || event.kind == EventKind::pocket || event.kind == EventKind::skittle)
      end = std::min(end, event.time);
  }
  constexpr int steps = 32;
  AimPath predicted{.path = {alone[0].motion.position}, .struck = struck};
  for (int step = 1; step <= steps; ++step) {
    // The early steps are short, since that is where a ball swerves.
    const Vec3 next = run.sample(0, end * step * step / (steps * steps)).position;
    if (const std::optional<BallContact> met = first_contact(state, struck, struck, predicted.path.back(), next)) {
      predicted.path.push_back(met->at);
      predicted.ball = met->ball;
      predicted.travel = met->travel;
      break;
    }
    predicted.path.push_back(next);
  }
  return predicted;
}

std::optional<Pot> obvious_call(const MatchState& state, const AimPath& predicted) {
  const Table& table = state.table();
  const CallRule rule = state.game().call_rule(state.now);
  const BallSet on = state.game().balls_on(state.now) & rule.nameable;
  if (on.none()) return std::nullopt;
  const bool ball_alone = rule.what == Declare::ball || table.pockets().empty();
  if (predicted.ball && on[*predicted.ball]) {
    if (ball_alone) return Pot{*predicted.ball, no_pocket};
    const Vec2 centre = centre_of(state, *predicted.ball);
    const int pocket = pocket_ahead(table, centre, predicted.travel);
    const Vec3 from = at_height(centre, table.radius(BallRole::object));
    const double run = length(table.pockets()[pocket].mouth_centre - centre);
    const std::optional<BallContact> next =
        first_contact(state, predicted.struck, *predicted.ball, from, from + run * at_height(predicted.travel, 0));
    // A thin graze on the way is an accident, and a full hit a combination.
    if (next && rule.nameable[next->ball] && dot(next->travel, predicted.travel) > 0.5) {
      return Pot{next->ball, pocket_ahead(table, centre_of(state, next->ball), next->travel)};
    }
    return Pot{*predicted.ball, pocket};
  }
  const Vec2 start = plan(predicted.path.front());
  const Vec2 line = plan(predicted.path.back()) - start;
  BallId best = lowest(on);
  for (BallId ball = best + 1; ball < state.now.balls.size(); ++ball) {
    if (on[ball] && alignment(start, line, centre_of(state, ball)) > alignment(start, line, centre_of(state, best))) {
      best = ball;
    }
  }
  return Pot{best,
             ball_alone ? no_pocket : pocket_ahead(table, centre_of(state, best), centre_of(state, best) - start)};
}

}  // namespace cuelock::vrclient
