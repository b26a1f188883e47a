#pragma once

#include "vrclient/play/stance.hpp"
#include "vrclient/xr/headset_frame.hpp"

namespace cuelock::vrclient {

inline Frame frame_of(const RoomPose& pose) {
  const QQuaternion& turn = pose.orientation;
  return {pose.position, {turn.scalar(), {turn.x(), turn.y(), turn.z()}}};
}

/// An analogue control as a button. It must be nearly let go before it can be pressed again.
struct Latch {
  bool held = false;
  bool pressed = false;  ///< In this frame.

  void follow(double level) {
    const bool now = level > (held ? 0.15 : 0.55);
    pressed = now && !held;
    held = now;
  }
};

/// One controller's buttons from frame to frame.
struct Buttons {
  Latch trigger;
  Latch squeeze;
  Latch primary;
  Latch secondary;
  Latch menu;
  Latch stick;  ///< Pushed in any direction.

  void follow(const ControllerState& hand) {
    trigger.follow(hand.trigger);
    squeeze.follow(hand.squeeze);
    stick.follow(length(hand.stick));
    primary.follow(hand.primary ? 1 : 0);
    secondary.follow(hand.secondary ? 1 : 0);
    menu.follow(hand.menu ? 1 : 0);
  }
};

}  // namespace cuelock::vrclient
