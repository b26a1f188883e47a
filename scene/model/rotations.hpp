#pragma once

#include <cmath>

#include "sim/math/attitude.hpp"

namespace cuelock::scene {

/// About a vector, by its length in radians.
inline Attitude turn_by(Vec3 rotation) {
  const double angle = length(rotation);
  if (!(angle > 0)) return {};
  const Vec3 half = (std::sin(angle / 2) / angle) * rotation;
  return {half.x, half.y, half.z, std::cos(angle / 2)};
}

/// Takes +x to a unit vector, and keeps +y level.
inline Attitude turn_towards(Vec3 axis) {
  return turn_by({0, 0, std::atan2(axis.y, axis.x)}) * turn_by({0, -std::atan2(axis.z, length(plan(axis))), 0});
}

}  // namespace cuelock::scene
