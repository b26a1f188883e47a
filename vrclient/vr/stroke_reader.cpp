#include "vrclient/vr/stroke_reader.hpp"

#include <optional>

namespace cuelock::vrclient {
namespace {

Controller in_table_coordinates(const TrackedPose& grip, const Frame& room) {
  const Frame hand = room * frame_of(grip.pose);
  Controller controller{hand.position, hand.turn};
  if (grip.velocity) controller.velocity = room.turn * *grip.velocity;
  if (grip.angular_velocity) controller.spin = room.turn * *grip.angular_velocity;
  controller.tracked = grip.tracked;
  return controller;
}

}  // namespace

void StrokeReader::read(TrackedCue& cue, const VrInput& input, const Frame& room, bool free) {
  cue.follow(free);
  const HandSide side = input.grip();
  std::optional<GripSample> sample = samples_.next(cursor_);
  while (sample) {
    const std::optional<GripSample> next = samples_.next(cursor_);
    Controllers hands{sample->time, in_table_coordinates(sample->grips.left, room),
                      in_table_coordinates(sample->grips.right, room)};
    // Buttons are read once a frame, so only the last sample gets the new value.
    if (!next) trigger_ = free ? input.cue_trigger() : 0;
    Controller& gripping = side == HandSide::left ? hands.left : hands.right;
    gripping.trigger = trigger_;
    gripping.squeeze = input.buttons(side).squeeze.held;
    if (const std::optional<HapticPulse> pulse = cue.feed(hands)) {
      headset_.pulse(side, pulse->strength, pulse->duration_s);
      headset_.pulse(input.bridge(), 0.3 * pulse->strength, pulse->duration_s);
    }
    sample = next;
  }
  cue.update_aim();
}

}  // namespace cuelock::vrclient
