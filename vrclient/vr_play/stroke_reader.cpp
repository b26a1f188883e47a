#include "vrclient/vr_play/stroke_reader.hpp"

namespace cuelock::vrclient {
namespace {

/// In the room's coordinates. A pose that is only inferred counts as tracked.
Controller controller_of(const TrackedPose& grip) {
  const Frame hand = frame_of(grip.pose);
  return {.position = hand.position, .attitude = hand.turn, .velocity = grip.velocity, .tracked = grip.known};
}

Controller in_table_coordinates(Controller hand, const Frame& room) {
  hand.position = room * hand.position;
  hand.attitude = room.turn * hand.attitude;
  if (hand.velocity) hand.velocity = room.turn * *hand.velocity;
  if (hand.spin) hand.spin = room.turn * *hand.spin;
  return hand;
}

}  // namespace

Controllers StrokeReader::filtered(const GripSample& sample, const Frame& room) {
  const auto hand = [&](HandSide side) {
    const TrackedPose& grip = sample.grips[side];
    return in_table_coordinates(filters_[side].follow(sample.time, controller_of(grip), grip.tracked), room);
  };
  return {sample.time, hand(HandSide::left), hand(HandSide::right)};
}

void StrokeReader::answer(const Result<PlayedStroke, NoShot>& stroke) {
  if (!stroke) {
    if (check_up_.running()) check_up_.results().refused.push_back(stroke.error());
    return;
  }
  const HapticPulse pulse = stroke->pulse;
  headset_.pulse(input_.grip(), pulse.strength, pulse.duration_s);
  headset_.pulse(input_.bridge(), 0.3 * pulse.strength, pulse.duration_s);
  const HandFilter& filter = filters_[input_.grip()];
  if (check_up_.running()) check_up_.add_stroke({*stroke, filter.speed_correction(), filter.unseen_s()});
}

std::optional<double> StrokeReader::read(const Frame& room, bool free) {
  cue_.follow(free);
  const HandSide side = input_.grip();
  const bool measured = check_up_.running() && free;
  if (!measured) check_up_.results().poses.pause();
  std::optional<double> struck_at;
  std::optional<GripSample> sample = samples_.next(cursor_);
  while (sample) {
    const std::optional<GripSample> next = samples_.next(cursor_);
    const TrackedPose& grip = sample->grips[side];
    if (measured) check_up_.results().poses.add(sample->time, controller_of(grip), grip.tracked);
    Controllers hands = filtered(*sample, room);
    // Buttons are read once a frame, so only the last sample gets the new value.
    if (!next) trigger_ = free ? input_.cue_trigger() : 0;
    Controller& gripping = side == HandSide::left ? hands.left : hands.right;
    gripping.trigger = trigger_;
    gripping.squeeze = input_.buttons(side).squeeze.held;
    grip_usable_ = gripping.tracked;
    if (const auto stroke = cue_.feed(hands)) {
      answer(*stroke);
      if (*stroke) struck_at = sample->time;
    }
    sample = next;
  }
  cue_.update_aim();
  return struck_at;
}

DrawnCue StrokeReader::drawn(const Frame& room) const {
  const auto hand = [&](HandSide side) { return in_table_coordinates(controller_of(input_.hand(side).grip), room); };
  return cue_.drawn_at({input_.frame().time, hand(HandSide::left), hand(HandSide::right)});
}

}  // namespace cuelock::vrclient
