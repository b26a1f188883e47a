#pragma once

#include <vector>

#include "sim/math/attitude.hpp"
#include "sim/physics/path.hpp"

namespace cuelock {

/// A skittle's own z runs from the middle of its foot to its head.
struct SkittlePose {
  Vec3 foot;
  Attitude attitude;
  bool operator==(const SkittlePose&) const = default;
};

/// What one skittle did in a shot.
struct SkittleTrack {
  struct Key {
    double time = 0;
    SkittlePose pose;
  };
  /// An impact from anything but a ball.
  struct Knock {
    double time = 0;
    double speed = 0;  ///< m/s
  };

  std::vector<Key> keys;  ///< In time order, from time zero. One alone if it never moved.
  std::vector<Knock> knocks;
  /// When it leant past 45°. For one that never did but ends propped up on something, when it came to rest.
  double fell = never;
  double left_table = never;
};

/// At any time. It does not allocate.
SkittlePose pose_at(const SkittleTrack& track, double time);

}  // namespace cuelock
