#pragma once

#include <array>

#include "sim/stroke/settings.hpp"
#include "vrclient/controls/room_placement.hpp"
#include "vrclient/xr/headset_frame.hpp"

namespace cuelock::vrclient {

inline Frame frame_of(const RoomPose& pose) {
  const QQuaternion& turn = pose.orientation;
  return {pose.position, {turn.x(), turn.y(), turn.z(), turn.scalar()}};
}

/// An analogue control as a button. It must be nearly let go before it can be pressed again.
struct ButtonState {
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
  ButtonState trigger;
  ButtonState squeeze;
  ButtonState primary;
  ButtonState secondary;
  ButtonState menu;
  ButtonState stick;  ///< Pushed in any direction.

  void follow(const ControllerState& hand) {
    trigger.follow(hand.trigger);
    squeeze.follow(hand.squeeze);
    stick.follow(length(hand.stick));
    primary.follow(hand.primary ? 1 : 0);
    secondary.follow(hand.secondary ? 1 : 0);
    menu.follow(hand.menu ? 1 : 0);
  }
};

constexpr std::array both_hands{HandSide::left, HandSide::right};

/// The head and the controllers in this frame. The grip hand is the one on the cue's butt. Every control is assigned to
/// the grip or the bridge hand, so that a left-hander's are the mirror image.
class VrInput {
 public:
  explicit VrInput(const CueSettings& settings) : settings_(settings) {}

  /// A head that has been lost keeps its last pose.
  void update(const HeadsetFrame& frame) {
    const TrackedPose last_head = frame_.head;
    frame_ = frame;
    if (!frame.head.known) frame_.head = last_head;
    for (const HandSide side : both_hands) buttons_[side].follow(frame.hands[side]);
    if (!buttons_[grip()].trigger.held) grip_trigger_consumed_ = false;
  }

  const HeadsetFrame& frame() const { return frame_; }
  const ControllerState& hand(HandSide side) const { return frame_.hands[side]; }
  const Buttons& buttons(HandSide side) const { return buttons_[side]; }
  HandSide grip() const { return settings_.left_handed ? HandSide::left : HandSide::right; }
  HandSide bridge() const { return settings_.left_handed ? HandSide::right : HandSide::left; }

  /// The grip hand's trigger as the cue sees it: zero if this pull was used for something else.
  double cue_trigger() const { return grip_trigger_consumed_ ? 0 : hand(grip()).trigger; }
  /// Hides the grip hand's trigger from the cue until it is released.
  void consume_grip_trigger() { grip_trigger_consumed_ = buttons_[grip()].trigger.held; }
  /// Hides both triggers' presses from the rest of this frame.
  void consume_trigger_presses() {
    for (const HandSide side : both_hands) buttons_[side].trigger.pressed = false;
  }

 private:
  const CueSettings& settings_;
  HeadsetFrame frame_;
  PerHand<Buttons> buttons_;
  bool grip_trigger_consumed_ = false;
};

}  // namespace cuelock::vrclient
