#pragma once

#include "analysis/lab/lab_shot.hpp"

namespace cuelock::analysis {

/// An impact, as `ball` feels it. Balls are numbered as in the shot's layout.
struct LabContact {
  double time = 0;                   ///< On the shot's clock.
  EventKind kind = EventKind::ball;  ///< strike, ball, cushion, bed or rail_top.
  std::size_t ball = 0;
  std::optional<std::size_t> other;  ///< The second ball, which takes the opposite impulses.
  Vec3 point;
  /// A unit vector. A cushion's is level, since the bed takes what the nose presses down, and the cushion's impulses
  /// include the cloth's friction during the impact. The cue's is from the tip to the centre.
  Vec3 normal;
  double normal_impulse = 0;  ///< Along `normal`, N·s.
  Vec3 tangential_impulse;    ///< Square to `normal`, N·s.
  /// One of a cluster's contacts. The cluster's impulses together give each ball its change of motion, but where the
  /// contacts form loops, as in a rack, other shares would too.
  bool shared = false;
};

/// In time order.
std::vector<LabContact> contacts_of(const LabShot& shot);

}  // namespace cuelock::analysis
