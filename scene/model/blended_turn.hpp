#pragma once

#include <cmath>

#include "sim/math/attitude.hpp"

namespace cuelock::scene {

/// The cosine of half the angle between two attitudes, or its negative. Of one with itself, its length squared.
inline double alignment(const Attitude& a, const Attitude& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

/// That share of the short way from one to the other.
inline Attitude blended(const Attitude& from, const Attitude& to, double share) {
  const double kept = 1 - share;
  const double added = std::copysign(share, alignment(from, to));
  const Attitude sum{kept * from.x + added * to.x, kept * from.y + added * to.y, kept * from.z + added * to.z,
                     kept * from.w + added * to.w};
  const double size = std::sqrt(alignment(sum, sum));
  return {sum.x / size, sum.y / size, sum.z / size, sum.w / size};
}

}  // namespace cuelock::scene
