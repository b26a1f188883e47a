#include "sim/bot/aim_solver.hpp"

#include <algorithm>

#include "sim/physics/cue_clearance.hpp"

namespace cuelock {
namespace {

/// From a miss this small, one more step along the slope is trusted without a probe, m.
constexpr double near_enough = 0.015;
constexpr double longest_probe = 12;  ///< s

/// The mover's motion once it has settled on its last line: after the impact that sends it, and before any other.
std::optional<Motion> last_run(const Timeline& timeline, std::size_t mover, EventKind sent_by) {
  const std::span<const Event> events = timeline.events();
  std::optional<Motion> motion;
  for (std::size_t index = 0; index < events.size(); ++index) {
    const Event& event = events[index];
    if (event.ball != mover && (event.kind != EventKind::ball || event.other != mover)) continue;
    if (!motion && event.kind != sent_by) continue;
    if (motion && event.kind != EventKind::transition && event.kind != EventKind::bed) {
      return timeline.before(index, mover);
    }
    if (const Motion after = timeline.after(index, mover); plan(after.velocity) != Vec2{}) motion = after;
  }
  return motion;
}

/// The balls of one route, alone on the table.
class Probe {
 public:
  explicit Probe(const Route& route)
      : route_(route), cushions_(route.kind == RouteKind::bank || route.kind == RouteKind::kick) {
    add(route.setup->ball);
    if (route.kind != RouteKind::kick) add(route.first);
    if (route.kind == RouteKind::combination) add(route.mover);
  }

  /// How far to the right of the target the mover passes.
  std::optional<double> miss(const Strike& strike) const {
    const Timeline timeline = simulate(route_.setup->state.table(), {std::span(balls_).first(count_), strike, 0},
                                       {.until = longest_probe, .cushions = cushions_, .pockets = cushions_});
    const std::optional<Motion> run = last_run(timeline, mover_, cushions_ ? EventKind::cushion : EventKind::ball);
    if (!run || plan(run->velocity) == Vec2{}) return std::nullopt;
    return cross(unit(plan(run->velocity)), route_.target - plan(run->position));
  }

  /// The most to turn at once, so as not to lose the first ball.
  double greatest_step_deg() const {
    if (count_ == 1) return 6;
    const double distance = length(balls_[1].motion.position - balls_[0].motion.position);
    return 17 * route_.setup->state.table().spec().balls.diameter / distance;
  }

 private:
  void add(BallId ball) {
    const BallsInPlay& play = route_.setup->play;
    if (ball == route_.mover) mover_ = count_;
    balls_[count_++] = play.balls[play.index_of(ball)];
  }

  const Route& route_;
  bool cushions_;
  std::array<Ball, 3> balls_;
  std::size_t count_ = 0;
  std::size_t mover_ = 0;
};

}  // namespace

Strike raised(const ShotSetup& setup, Strike strike) {
  strike.elevation_deg = 0;
  strike.elevation_deg = least_elevation_deg(setup.state.table(), setup.play.balls, setup.index, strike);
  return strike;
}

AimSolution solve_aim(const Route& route, Strike strike, double aside) {
  const Probe probe(route);
  const double start_deg = route.direction_deg - strike.squirt_deg * strike.side / max_tip_offset;
  strike.direction_deg = start_deg;
  strike = raised(*route.setup, strike);

  const double most = probe.greatest_step_deg();
  double slope = route.slope;
  double step = 0;
  double last_miss = 0;
  for (int probes = 1; probes <= most_aim_probes; ++probes) {
    const std::optional<double> passed = probe.miss(strike);
    if (!passed) return {.probes = probes};
    const double miss = *passed - aside;
    if (step != 0) slope = (miss - last_miss) / step;
    last_miss = miss;
    step = slope == 0 ? 0.1 * most : std::clamp(-miss / slope, -most, most);
    strike.direction_deg += step;
    if (slope == 0 || std::abs(miss) > near_enough) continue;
    const bool moved = std::abs(strike.direction_deg - start_deg) > 0.5 || strike.elevation_deg > 8;
    return {moved ? raised(*route.setup, strike) : strike, probes};
  }
  return {.probes = most_aim_probes};
}

}  // namespace cuelock
