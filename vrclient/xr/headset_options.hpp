#pragma once

#include <functional>

#include "vrclient/xr/tracking.hpp"

namespace cuelock::vrclient {

/// What puts y = 0 on the floor, best first.
enum class FloorSource {
  stage,        ///< The room that the player set up. It stays put when they recentre.
  local_floor,  ///< The real floor, under where they last recentred.
  eye_height,   ///< A guess: `HeadsetOptions::eye_height` below where their head was then.
};

struct HeadsetOptions {
  /// Called 500 times a second on a thread of its own while the session runs, and once more, with nothing tracked,
  /// when it stops. It must neither block nor throw, and what it uses must outlive the `Headset`.
  std::function<void(const GripSample&)> on_grips;
  /// The first source from this one down that the runtime offers is used.
  FloorSource best_floor = FloorSource::stage;
  double eye_height = 1.6;      ///< Metres.
  double resolution_scale = 1;  ///< Of the width and height that the runtime recommends.
  /// Tracking and buttons with no display, through `XR_MND_headless`. The window exists but is never drawn.
  bool headless = false;
};

}  // namespace cuelock::vrclient
