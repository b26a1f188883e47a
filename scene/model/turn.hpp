#pragma once

#include <cmath>

#include "sim/math/vector.hpp"

namespace cuelock::scene {

/// A rotation, as a unit quaternion.
struct Turn {
  double w = 1;
  Vec3 v;
};

/// `second * first` turns by the first and then by the second.
constexpr Turn operator*(const Turn& a, const Turn& b) {
  return {a.w * b.w - dot(a.v, b.v), a.w * b.v + b.w * a.v + cross(a.v, b.v)};
}

constexpr Vec3 operator*(const Turn& turn, Vec3 point) {
  const Vec3 twice = 2 * cross(turn.v, point);
  return point + turn.w * twice + cross(turn.v, twice);
}

/// About a vector, by its length in radians.
inline Turn turn_by(Vec3 rotation) {
  const double angle = length(rotation);
  return angle > 0 ? Turn{std::cos(angle / 2), (std::sin(angle / 2) / angle) * rotation} : Turn{};
}

/// Takes +x to a unit vector, and keeps +y level.
inline Turn turn_towards(Vec3 axis) {
  return turn_by({0, 0, std::atan2(axis.y, axis.x)}) * turn_by({0, -std::atan2(axis.z, length(plan(axis))), 0});
}

}  // namespace cuelock::scene
