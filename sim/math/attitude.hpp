#pragma once

#include "sim/math/vector.hpp"

namespace cuelock {

/// How a body is turned: a unit quaternion, in OpenXR's order.
struct Attitude {
  double x = 0;
  double y = 0;
  double z = 0;
  double w = 1;
  bool operator==(const Attitude&) const = default;
};

constexpr Attitude inverse(Attitude a) {
  return {-a.x, -a.y, -a.z, a.w};
}

/// From the body's frame to the outer one.
constexpr Vec3 turned(Attitude a, Vec3 v) {
  const Vec3 half{a.x, a.y, a.z};
  const Vec3 twice = 2 * cross(half, v);
  return v + a.w * twice + cross(half, twice);
}

constexpr Vec3 operator*(Attitude a, Vec3 v) {
  return turned(a, v);
}

/// `second * first` turns by the first and then by the second.
constexpr Attitude operator*(Attitude a, Attitude b) {
  const Vec3 u{a.x, a.y, a.z};
  const Vec3 v{b.x, b.y, b.z};
  const Vec3 sum = a.w * v + b.w * u + cross(u, v);
  return {sum.x, sum.y, sum.z, a.w * b.w - dot(u, v)};
}

/// False for NaN too.
inline bool is_unit(Attitude a) {
  return std::abs(a.x * a.x + a.y * a.y + a.z * a.z + a.w * a.w - 1) < 0.01;
}

}  // namespace cuelock
