#include "analysis/measure/delivery.hpp"

#include "sim/math/elementary.hpp"

namespace cuelock::analysis {

Ball moving_ball(const Table& table, Vec2 centre, double direction_deg, const Delivery& delivery, BallRole role) {
  Ball ball = resting_ball(table, centre, role);
  const Vec2 along = heading(direction_deg);
  ball.motion.velocity = at_height(delivery.speed * along, 0);
  ball.motion.spin =
      delivery.speed / table.radius(ball.role) * at_height(delivery.roll * perpendicular(along), delivery.side);
  return ball;
}

}  // namespace cuelock::analysis
