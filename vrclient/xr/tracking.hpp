#pragma once

#include <optional>

#include "sim/math/attitude.hpp"

namespace cuelock::vrclient {

/// In metres and in OpenXR's axes: x right, y up from the floor, and -z forward.
struct RoomPose {
  Vec3 position;
  Attitude orientation;
};

struct TrackedPose {
  RoomPose pose;
  bool known = false;                    ///< The pose is at least the runtime's guess, as from an inertial sensor.
  bool tracked = false;                  ///< Position and orientation are both being measured.
  std::optional<Vec3> velocity;          ///< m/s, in the room's axes.
  std::optional<Vec3> angular_velocity;  ///< rad/s, in the room's axes. WiVRn gives it in others.
};

enum class HandSide { left, right };

template <class T>
struct PerHand {
  T left{};
  T right{};

  T& operator[](HandSide side) { return side == HandSide::left ? left : right; }
  const T& operator[](HandSide side) const { return side == HandSide::left ? left : right; }
};

/// Both hands at one instant, measured rather than predicted for the display.
struct GripSample {
  double time = 0;
  PerHand<TrackedPose> grips;
};

/// Seconds on the clock of every time in this layer, which is `std::chrono::steady_clock`.
double headset_clock();

}  // namespace cuelock::vrclient
