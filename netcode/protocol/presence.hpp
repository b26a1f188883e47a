#pragma once

#include <cstdint>
#include <optional>

#include "sim/math/attitude.hpp"
#include "sim/stroke/cue_line.hpp"

namespace cuelock::netcode {

constexpr std::int64_t pose_interval_ms = 50;
/// A pose travels as whole numbers: this many to a metre, or to a unit vector.
constexpr double pose_steps = 10'000;

struct HeadPose {
  Vec3 position;
  Attitude attitude;  ///< From a frame that looks along −z with y up, as OpenXR's does.
  bool operator==(const HeadPose&) const = default;
};

/// What an opponent sees of a player, in table coordinates.
struct Presence {
  std::optional<CueLine> cue;
  std::optional<HeadPose> head;
  bool operator==(const Presence&) const = default;
};

/// Within 20 m of the table's centre, with a unit axis and quaternion, and no NaN.
inline bool is_sound(const Presence& presence) {
  constexpr double furthest = 20;
  const auto& [cue, head] = presence;
  return (!cue || (length(cue->tip) < furthest && std::abs(length(cue->axis) - 1) < 0.01)) &&
         (!head || (length(head->position) < furthest && is_unit(head->attitude)));
}

}  // namespace cuelock::netcode
