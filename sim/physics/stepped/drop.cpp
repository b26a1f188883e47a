#include "sim/physics/stepped/drop.hpp"

#include <algorithm>

#include "sim/physics/path.hpp"

namespace cuelock {
namespace {

constexpr double step = 1.0 / 2000;
constexpr std::size_t most_drop_steps = 6000;

/// A potted ball never comes back or balances on the lip: this near the edge it keeps going at `least_pace`.
constexpr double brink_depth = 1e-3;  // m
constexpr double least_pace = 0.01;   // m/s

/// The room between a falling ball and the back of the pocket, m.
constexpr double clearance = 5e-3;

/// A drop ends when the centre is this many radii below the cloth.
constexpr double last_depth = 3;

/// Undoes an overlap and the speed into it. False if there was none.
bool press(Motion& ball, Vec3 normal, double overlap) {
  if (overlap <= 0) return false;
  ball.position += overlap * normal;
  ball.velocity -= std::min(0.0, dot(ball.velocity, normal)) * normal;
  return true;
}

void keep_within(Motion& ball, Vec2 centre, double reach) {
  const Vec2 inwards = centre - plan(ball.position);
  if (length(inwards) > reach) press(ball, at_height(unit(inwards), 0), length(inwards) - reach);
}

/// A rounder lip would leave the hole narrower than the ball.
double lip_of(const Table& table, const Pocket& pocket, double radius) {
  return std::min(table.spec().pockets.lip_radius, (pocket.edge.radius - radius) / 2);
}

/// The solids around one pocket. They are all dead, like leather and netting, and only the lip has friction.
class PocketInterior {
 public:
  PocketInterior(const Table& table, std::size_t pocket, double radius)
      : table_(table),
        pocket_(table.pockets()[pocket]),
        centre_(well_centre(table, pocket)),
        radius_(radius),
        lip_(lip_of(table, pocket_, radius)) {}

  void constrain(Motion& ball) const {
    const Vec3 free = ball.velocity;
    meet_lip(ball);
    meet_jaws(ball);
    const double depth = dot(plan(ball.position) - pocket_.edge.centre, pocket_.axis) + pocket_.edge.radius;
    press(ball, at_height(-pocket_.axis, 0), depth - (lip_ + radius_ + clearance));
    // The liner narrows towards its centre.
    keep_within(ball, centre_,
                0.6 * radius_ + pocket_.mouth * std::max(0.0, 1 + ball.position.z / (last_depth * radius_)));
    // No contact may send a potted ball back up.
    if (ball.velocity != free) ball.velocity.z = std::min(0.0, ball.velocity.z);
  }

 private:
  /// The lip is a quarter round whose axis runs under the cloth's edge. A ball rolls on it without slipping.
  void meet_lip(Motion& ball) const {
    const Vec2 outwards = offset_from(pocket_.edge, plan(ball.position));
    if (outwards == Vec2{}) return;
    const Vec3 inwards = at_height(-unit(outwards), 0);
    const double depth = pocket_.edge.radius - length(outwards);
    const Vec3 offset = std::max(0.0, depth) * inwards + Vec3{0, 0, std::max(0.0, ball.position.z + lip_)};
    const Vec3 normal = offset == Vec3{} ? inwards : unit(offset);
    if (press(ball, normal, lip_ + radius_ - length(offset))) {
      const Vec3 surface = ball.velocity - radius_ * cross(ball.spin, normal);
      const Vec3 friction = (-1 / 3.5) * (surface - dot(surface, normal) * normal);
      ball.velocity += friction;
      ball.spin -= (2.5 / radius_) * cross(normal, friction);
    }
    if (depth < brink_depth) ball.velocity += std::max(0.0, least_pace - dot(ball.velocity, inwards)) * inwards;
  }

  void meet_jaws(Motion& ball) const {
    // A ball that was potted in the air must not go on over the rail.
    if (ball.position.z > table_.rail_height() && !encloses(table_.boundary(), plan(ball.position))) {
      const Vec2 beyond = offset_from(table_.boundary(), plan(ball.position));
      if (beyond != Vec2{}) press(ball, at_height(-unit(beyond), 0), length(beyond) + brink_depth);
    }
    const Box around = grown({plan(ball.position), plan(ball.position)}, radius_);
    for (const Piece& piece : table_.boundary()) {
      if (!overlap(around, piece.box)) continue;
      // The liner carries the jaws on down, but bulges out below the back.
      const bool lined = piece.kind != PieceKind::pocket_back && ball.position.z < radius_;
      const Vec3 offset = table_.cushion_offset(piece, lined ? at_height(plan(ball.position), radius_) : ball.position);
      if (offset != Vec3{}) press(ball, unit(offset), radius_ - length(offset));
    }
  }

  const Table& table_;
  const Pocket& pocket_;
  Vec2 centre_;
  double radius_;
  double lip_;
};

}  // namespace

Vec2 well_centre(const Table& table, std::size_t pocket) {
  if (table.pockets().empty()) return table.holes()[pocket].centre;
  const Pocket& own = table.pockets()[pocket];
  const double radius = table.radius(BallRole::object);
  return own.edge.centre + (lip_of(table, own, radius) + radius + clearance - own.edge.radius) * own.axis;
}

Drop::Drop(const Table& table, std::size_t pocket, BallRole role, const Motion& entry) : steps_{entry} {
  const double radius = table.radius(role);
  const auto fall = [&](const auto& constrain) {
    for (Motion ball = entry; ball.position.z > -last_depth * radius && steps_.size() <= most_drop_steps;
         steps_.push_back(ball)) {
      const Path path = advanced({ball.position, ball.velocity, {0, 0, -table.spec().gravity}}, step);
      ball = {path.position, path.velocity, ball.spin};
      constrain(ball);
    }
  };
  if (table.pockets().empty()) {
    // The engine has brought the ball over the lip, unless it was wedged there.
    const Hole& hole = table.holes()[pocket];
    fall([&](Motion& ball) {
      keep_within(ball, hole.centre, hole.radius - radius + 2 * std::max(0.0, ball.position.z));
    });
  } else {
    const PocketInterior well(table, pocket, radius);
    fall([&](Motion& ball) { well.constrain(ball); });
  }
}

double Drop::duration() const {
  return step * static_cast<double>(steps_.size() - 1);
}

Motion Drop::sample(double time) const {
  if (!(time < duration())) return {.position = steps_.back().position};
  const double place = std::max(0.0, time) / step;
  const auto index = static_cast<std::size_t>(place);
  Motion ball = steps_[index];
  const Vec3 next = steps_[std::min(index + 1, steps_.size() - 1)].position;
  ball.position += (place - static_cast<double>(index)) * (next - ball.position);
  return ball;
}

}  // namespace cuelock
