#include "tests/soak/ball_return_audit.hpp"

#include <algorithm>

#include "sim/ball_return/ball_return.hpp"
#include "sim/ball_return/nets_and_tray.hpp"
#include "sim/math/elementary.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::test {
namespace {

/// How far a ball may press into a liner, a net or another ball, m.
constexpr double give = 2e-3;
constexpr double frame_time = 0.004;

/// Down to where the liner ends.
bool within_liner(const Table& table, std::size_t pocket, Vec3 centre, double radius) {
  if (signed_distance(table.pockets()[pocket].edge, plan(centre)) > give) return false;
  if (signed_distance(table.boundary(), plan(centre)) < -give) return false;
  return centre.z > radius || std::ranges::all_of(table.boundary(), [&](const Piece& piece) {
           return piece.kind == PieceKind::pocket_back ||
                  length(offset_from(piece, plan(centre))) > 0.94 * radius - give;
         });
}

bool within_holder(const Table& table, const PottedBall& ball, Vec3 centre) {
  const double radius = table.radius(ball.role);
  if (ball.holder == Holder::net) {
    const Net net = net_of(table, ball.pocket);
    const Vec3 on_axis = at_height(plan(net.centre), std::max(net.centre.z, centre.z));
    return length(centre - on_axis) < net.radius - radius + give && centre.z < 0;
  }
  const Tray tray = tray_of(table);
  const Vec3 offset = centre - tray.stop;
  return std::abs(offset.x) < tray.half_width - radius + give && dot(offset, tray.uphill) > radius - give &&
         dot(offset, tray.uphill) < tray.length && std::abs(dot(offset, tray.up) - radius) < give + radius / 4;
}

std::optional<std::string> fault_of(const Table& table, const Potting& pot, const BallReturn& ball_return) {
  const std::vector<PottedBall>& balls = ball_return.after().balls;
  if (!ball_return.settled()) return "it does not settle";
  if (balls.back().holder == Holder::hidden) return "it finds no room";
  const double radius = table.radius(pot.role);
  bool arrived = false;
  for (int frame = 0; pot.time + (frame - 1) * frame_time < ball_return.end(); ++frame) {
    const double time = pot.time + frame * frame_time;
    const BallReturn::Sample potted = ball_return.sample(balls.size() - 1, time);
    arrived = arrived || !potted.visible || (!has_return(table) && potted.position.z <= -2.8 * radius);
    if (!arrived && time > pot.time + 1) return "it hangs in the pocket";
    if (!arrived && !within_liner(table, pot.pocket, potted.position, radius)) return "it leaves through the wall";
    for (std::size_t ball = 0; ball < balls.size() - (arrived ? 0 : 1); ++ball) {
      const BallReturn::Sample seen = ball_return.sample(ball, time);
      if (seen.visible && !within_holder(table, balls[ball], seen.position)) return "a ball leaves its net or the tray";
    }
  }
  for (std::size_t ball = 0; ball < balls.size(); ++ball) {
    for (std::size_t other = 0; other < ball; ++other) {
      const double reach = table.radius(balls[ball].role) + table.radius(balls[other].role);
      if (length(balls[ball].position - balls[other].position) < reach - give) return "two balls rest in each other";
    }
  }
  return std::nullopt;
}

}  // namespace

HardPot hard_pot(const Table& table, std::size_t pocket, PottedBalls& potted_balls, Random& random) {
  const Pocket& target = table.pockets()[pocket];
  const double direction = angle_deg(target.axis) + random.uniform(-35, 35);
  const Vec2 aim = target.mouth_centre + random.uniform(-0.3, 0.3) * target.mouth * perpendicular(target.axis);
  const BallRole role = random.below(4) == 0 ? BallRole::cue : BallRole::object;
  const Ball ball = resting_ball(table, aim - 0.3 * heading(direction), role);
  const double speed = random.uniform(3, max_speed);
  const Vec2 spin_direction = heading(random.uniform(0, 360));
  const Vec2 tip = random.uniform(0, max_tip_offset) * spin_direction;
  const ShotStart start{{&ball, 1}, Strike{direction, speed, tip.x, tip.y, random.uniform(0, 8)}};
  if (start_fault(table, start, {})) return {};
  const std::vector<Potting> pots = pottings(simulate(table, start), {&role, 1});
  if (pots.empty() || pots.front().pocket != pocket || length(pots.front().motion.velocity) < 2) return {};
  const BallReturn ball_return(table, potted_balls, pots);
  potted_balls = ball_return.after();
  return {true, fault_of(table, pots.front(), ball_return), ball_return.end() - pots.front().time};
}

}  // namespace cuelock::test
