#include "sim/ball_return/pile.hpp"

#include <algorithm>
#include <utility>

namespace cuelock {
namespace {

/// A ball stirs if its centre or its surface is faster, m/s.
constexpr double least_moving_speed = 2e-3;
constexpr double calm_before_sleep = 0.1;  // s

/// No ball goes further in a step, because a net is hollow, m.
constexpr double longest_stride = 2e-3;

constexpr rigid::Material ball_on_ball{.restitution = 0.4, .friction = 0.1};

}  // namespace

Container container_of(const Net& net) {
  return {.net = net, .restitution = 0.05, .friction = 0.5, .rolling_resistance = 0.12};
}

Container container_of(const Tray& tray) {
  const Vec3 across = cross(tray.uphill, tray.up);
  return {.walls = {{tray.stop, tray.up},
                    {tray.stop, tray.uphill},
                    {tray.stop - tray.half_width * across, across},
                    {tray.stop + tray.half_width * across, -across},
                    {tray.stop + tray.length * tray.uphill, -tray.uphill}},
          .restitution = 0.1,
          .friction = 0.3,
          .rolling_resistance = 0.005};
}

Pile::Pile(Container container, double gravity)
    : container_(std::move(container)), gravity_(gravity), solver_(gravity), still_time_(calm_before_sleep) {}

bool Pile::asleep() const {
  return still_time_ >= calm_before_sleep;
}

bool Pile::has_room(Vec3 centre, double radius) const {
  for (std::size_t ball = 0; ball < balls_.size(); ++ball) {
    if (length(balls_[ball].motion.position - centre) < radius + radii_[ball]) return false;
  }
  return true;
}

void Pile::add(const Motion& motion, Attitude attitude, Body body) {
  balls_.push_back(rigid::sphere(motion, body));
  balls_.back().attitude = attitude;
  radii_.push_back(body.radius);
  if (motion.velocity != Vec3{}) wake();
}

void Pile::find_touches(std::size_t ball) {
  const Vec3 centre = balls_[ball].motion.position;
  const double radius = radii_[ball];
  const auto add = [&](std::size_t other, std::size_t feature, Vec3 normal, double gap, rigid::Material material) {
    if (gap > 3 * longest_stride) return;
    touches_.push_back({.first = ball,
                        .second = other,
                        .key = static_cast<std::uint32_t>(ball << 16U | other << 8U | feature),
                        .point = centre - radius * normal,
                        .normal = normal,
                        .gap = gap,
                        .material = material});
  };
  const rigid::Material lining{container_.restitution, container_.friction, container_.rolling_resistance * radius};
  std::size_t feature = 0;
  for (const auto& [point, normal] : container_.walls) {
    add(rigid::fixed, feature++, normal, dot(centre - point, normal) - radius, lining);
  }
  if (const std::optional<Net>& net = container_.net) {
    const Vec3 inwards = at_height(plan(net->centre - centre), greater(0, net->centre.z - centre.z));
    if (inwards != Vec3{}) add(rigid::fixed, feature, unit(inwards), net->radius - radius - length(inwards), lining);
  }
  for (std::size_t other = 0; other < ball; ++other) {
    const Vec3 apart = centre - balls_[other].motion.position;
    const double reach = radius + radii_[other];
    if (dot(apart, apart) < 2 * reach * reach) add(other, 0, unit(apart), length(apart) - reach, ball_on_ball);
  }
}

double Pile::step() {
  touches_.clear();
  double fastest = 0;
  for (std::size_t ball = 0; ball < balls_.size(); ++ball) {
    find_touches(ball);
    fastest = greater(fastest, length(balls_[ball].motion.velocity));
  }
  const double step =
      solver_.apply_impulses(balls_, touches_, lesser(rigid::longest_step, longest_stride / greater(fastest, 0.1)));

  bool moved = false;
  for (std::size_t ball = 0; ball < balls_.size(); ++ball) {
    const Motion& motion = balls_[ball].motion;
    const Vec3 from = motion.position;
    rigid::fly(balls_[ball], step, gravity_);
    moved = moved || length(motion.position - from) > least_moving_speed * step ||
            length(motion.spin) * radii_[ball] > least_moving_speed;
  }
  still_time_ = moved ? 0 : still_time_ + step;
  if (asleep()) {
    for (rigid::Solid& ball : balls_) ball.motion = {.position = ball.motion.position};
  }
  return step;
}

}  // namespace cuelock
