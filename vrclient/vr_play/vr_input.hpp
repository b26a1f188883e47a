#pragma once

#include <array>

#include "sim/stroke/settings.hpp"
#include "vrclient/controls/room_placement.hpp"
#include "vrclient/xr/headset_frame.hpp"

namespace cuelock::vrclient {

inline Frame frame_of(const RoomPose& pose) {
  return {pose.position, pose.orientation};
}

/// An analogue control that has been pushed is let go only below this.
constexpr double released_level = 0.15;

/// An analogue control as a button. It must be nearly let go before it can be pressed again.
struct ButtonState {
  bool held = false;
  bool pressed = false;  ///< In this frame.
  /// It has not been let go since its controller slept or was another program's, so the press is not meant for us.
  bool stale = false;

  void follow(double level, bool asleep, double on = pushed_level, double off = released_level) {
    stale = asleep || (stale && level > off);
    const bool now = !stale && level > (held ? off : on);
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
    trigger.follow(hand.trigger, hand.asleep);
    // Index measures force, of which a hand that only holds it gives a little, and a squeeze not much more.
    const bool by_force = hand.layout.model == ControllerModel::index;
    squeeze.follow(hand.squeeze, hand.asleep, by_force ? 0.4 : pushed_level, by_force ? 0.2 : released_level);
    stick.follow(length(hand.stick), hand.asleep);
    primary.follow(hand.primary ? 1 : 0, hand.asleep);
    secondary.follow(hand.secondary ? 1 : 0, hand.asleep);
    menu.follow(hand.menu ? 1 : 0, hand.asleep);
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
    for (const HandSide side : both_hands) last_aims_[side] = frame_.hands[side].aim;
    frame_ = frame;
    if (!frame.head.known) frame_.head = last_head;
    for (const HandSide side : both_hands) buttons_[side].follow(frame.hands[side]);
    if (!buttons_[grip()].trigger.held) grip_trigger_consumed_ = false;
  }

  const HeadsetFrame& frame() const { return frame_; }
  const ControllerState& hand(HandSide side) const { return frame_.hands[side]; }
  /// In the frame before this, and so before any pull of the trigger jogged it.
  const TrackedPose& last_aim(HandSide side) const { return last_aims_[side]; }
  /// Whether the player is in the headset, with the game in front of them.
  bool attentive() const { return frame_.state == HeadsetState::focused && frame_.worn; }
  const Buttons& buttons(HandSide side) const { return buttons_[side]; }
  HandSide grip() const { return settings_.left_handed ? HandSide::left : HandSide::right; }
  HandSide bridge() const { return settings_.left_handed ? HandSide::right : HandSide::left; }

  /// The grip hand's trigger as the cue sees it: zero if this pull was used for something else.
  double cue_trigger() const {
    return grip_trigger_consumed_ || buttons_[grip()].trigger.stale ? 0 : hand(grip()).trigger;
  }
  /// Hides the grip hand's trigger from the cue until it is released.
  void consume_grip_trigger() { grip_trigger_consumed_ = buttons_[grip()].trigger.held; }
  /// Hides both triggers' presses from the rest of this frame.
  void consume_trigger_presses() {
    for (const HandSide side : both_hands) buttons_[side].trigger.pressed = false;
  }

 private:
  const CueSettings& settings_;
  HeadsetFrame frame_;
  PerHand<TrackedPose> last_aims_;
  PerHand<Buttons> buttons_;
  bool grip_trigger_consumed_ = false;
};

}  // namespace cuelock::vrclient
