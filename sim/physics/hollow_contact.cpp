#include "sim/physics/hollow_contact.hpp"

#include <algorithm>

namespace cuelock {
namespace {

/// The sine of the least angle at which a ball leaves.
constexpr double usual_departure = 0.005;
constexpr double greatest_chord_scale = 10;

/// Keeps a ball that hugs the cushion moving on, s.
constexpr double least_horizon = 0.01;

}  // namespace

// The cushion lies outside the sphere of the arc's radius that touches it at its nearest point, so the time to leave
// that sphere is a lower bound. The squared distance from the sphere's centre is a quartic in time, whose two highest
// terms are bounded over a horizon to leave a quadratic.
double hollow_touch_time(const Table& table, const Piece& arc, const Path& path, double reach, double window) {
  constexpr int most_rounds = 2000;
  const double radius = -arc.radius;
  const double push = length(path.acceleration);
  double elapsed = 0;
  for (int round = 0; round < most_rounds; ++round) {
    const auto [position, velocity, acceleration] = advanced(path, elapsed);
    const Vec3 offset = table.cushion_offset(arc, position);
    const double distance = length(offset);
    const double gap = greater(distance - reach, least_gap);
    if (gap < contact_tolerance && dot(velocity, offset) <= -least_closing_speed * distance) break;
    if (gap > radius / 4) {
      elapsed += closing_time(gap, -length(velocity), -push);
    } else {
      const double horizon = push > 0 ? std::sqrt(gap / push) + least_horizon : never;
      const Vec3 spoke = (1 - radius / distance) * offset;
      double bend = dot(velocity, velocity) + dot(spoke, acceleration);
      if (push > 0) bend += horizon * (std::max(0.0, dot(velocity, acceleration)) + push * push * horizon / 4);
      const double room = gap * (2 * radius - reach - distance);
      elapsed += std::min(horizon, closing_time(room, -2 * dot(spoke, velocity), -2 * bend));
    }
    if (!(elapsed <= window)) return never;
  }
  return elapsed;
}

void turn_from_hollow(Motion& ball, Vec3 contact, double chord_scale) {
  const double least_departure = usual_departure * std::clamp(chord_scale, 1.0, greatest_chord_scale);
  if (plan(contact) == Vec2{}) return;
  const Vec2 inwards = -unit(plan(contact));
  const Vec2 velocity = plan(ball.velocity);
  const double speed = length(velocity);
  if (!(std::abs(dot(velocity, inwards)) < least_departure * speed)) return;
  const double along = std::sqrt(1 - least_departure * least_departure) * (cross(inwards, velocity) < 0 ? -1 : 1);
  ball.velocity = at_height(speed * (least_departure * inwards + along * perpendicular(inwards)), ball.velocity.z);
}

}  // namespace cuelock
