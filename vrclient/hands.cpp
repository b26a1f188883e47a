#include "vrclient/hands.hpp"

#include <QQuickWindow>

#include "scene/model/viewpoint.hpp"

namespace cuelock::vrclient {
namespace {

constexpr std::array both_hands{HandSide::left, HandSide::right};
/// The cosine of how far from the scoreboard a player may look, and still mean to point at it.
constexpr double looking_at = 0.85;

Controller on_table(const TrackedPose& grip, const Frame& room) {
  const Frame hand = room * frame_of(grip.pose);
  Controller controller{hand.position, {hand.turn.v.x, hand.turn.v.y, hand.turn.v.z, hand.turn.w}};
  if (grip.velocity) controller.velocity = room.turn * *grip.velocity;
  if (grip.angular_velocity) controller.spin = room.turn * *grip.angular_velocity;
  controller.tracked = grip.tracked;
  return controller;
}

}  // namespace

Hands::Hands(Sitting& sitting, Headset& headset, const SampleRing<GripSample>& ring)
    : sitting_(sitting), headset_(headset), ring_(ring), cue_(sitting.club, sitting.shooter), mouse_(headset.window()) {
  sitting_.menu.gear = this;
}

void Hands::update(const HeadsetFrame& frame, double seconds) {
  const TrackedPose last_head = frame_.head;
  frame_ = frame;
  if (!frame.head.known) frame_.head = last_head;
  for (const HandSide side : both_hands) buttons_[side].follow(frame.hands[side]);
  if (!buttons_[grip()].trigger.held) trigger_spent_ = false;
  figure_.beams.clear();

  const Frame before = room();
  stance_.set_table_height(sitting_.club.preferences().table_height_cm / 100);
  if (frame.head.known && (!placed_ || frame.recentring)) face_table();
  // An armed stroke is left alone by every other control.
  const bool stroking = cue_trigger_ > 0.15 && cue_.drawn().armed && !sitting_.menu.is_open() &&
                        sitting_.club.preferences().cue.mode == CueMode::two_controllers;
  if (!stroking) {
    press_buttons();
    move(seconds);
    hang_panes();
    point();
  }
  hang_panes();
  announce_turn();
  const bool moved = room().position != before.position || room().turn.v != before.turn.v;
  stroke(frame.state == HeadsetState::focused && !moved && !overhead_ && !sitting_.menu.is_open());
  draw();
}

void Hands::announce_turn() {
  const Club& club = sitting_.club;
  const bool mine = club.in_match() && club.projector().state().now.rules.turn == club.contest().seat();
  if (mine && !my_visit_) headset_.pulse(grip(), 0.3, 0.08);
  my_visit_ = mine;
}

void Hands::press_buttons() {
  const Buttons& main = buttons_[grip()];
  const Buttons& other = buttons_[bridge()];
  Club& club = sitting_.club;
  Menu& menu = sitting_.menu;
  if (overhead_) {
    const bool dismissed = main.trigger.pressed || other.trigger.pressed || main.menu.pressed || other.menu.pressed;
    if (glancing_ ? !other.secondary.held : dismissed) overhead_.reset();
    trigger_spent_ = main.trigger.held;
    for (const HandSide side : both_hands) buttons_[side].trigger.pressed = false;
    return;
  }
  if (main.menu.pressed || other.menu.pressed || other.primary.pressed) menu.toggle();
  if (menu.is_open()) {
    if (main.secondary.pressed) menu.back();
    return;
  }
  if (other.secondary.pressed) {
    look_from_above();
    glancing_ = true;
  }
  if (main.primary.pressed) {
    club.projector().skip();
    sitting_.shooter.lift_cue_ball();
  }
  if (main.secondary.pressed) club.projector().reviewing() ? club.projector().stop_review() : club.review_last_shot();
  const bool two_hands = club.preferences().cue.mode == CueMode::two_controllers;
  if (other.trigger.pressed && two_hands && (has_rest() || sitting_.shooter.may_shoot())) {
    cue_.set_rest(has_rest() ? std::nullopt : std::optional(cue_.drawn().bridge));
  }
}

void Hands::add_beam(const Frame& pointer, double reach) {
  const scene::Turn along = scene::turn_towards(pointer.forward());
  const scene::Colour colour = scene::colour_of(0x9fd8ff);
  const double dot_size = 0.003 + 0.002 * reach;
  figure_.beams.push_back({pointer.position, along, {reach, 0.0012, 0.0012}, colour});
  figure_.beams.push_back(
      {pointer.position + (reach - 2 * dot_size) * pointer.forward(), along, {dot_size, dot_size, dot_size}});
}

void Hands::point() {
  const bool in_menu = sitting_.menu.is_open();
  if (!in_menu) pointing_.reset();
  for (const HandSide side : both_hands) {
    if (in_menu && buttons_[side].trigger.pressed) pointing_ = side;
  }
  const HandSide side = pointing_.value_or(grip());
  const Latch& trigger = buttons_[side].trigger;
  if (!trigger.held) mouse_.release();
  if (!frame_.hands[side].aim.known || overhead_) return mouse_.move(std::nullopt);

  const Frame pointer = aim(side);
  const bool sees_board = dot(head().forward(), unit(board_pane.frame.position - head().position)) > looking_at;
  std::optional<Pane::Hit> hit;
  // A trigger that is pulled with the cue on the ball is for the stroke, wherever that hand happens to point.
  if (in_menu || (sees_board && !cue_.lined_up())) hit = (in_menu ? menu_pane : board_pane).hit(pointer);
  mouse_.move(hit ? std::optional(hit->at) : std::nullopt);
  if (hit || in_menu) {
    add_beam(pointer, hit ? hit->distance : 0.5);
    if (buttons_[grip()].trigger.pressed) trigger_spent_ = true;
  }
  if (trigger.pressed && cue_.fitting) return cue_.fitting->start();
  if (trigger.pressed && hit) {
    headset_.pulse(side, 0.15, 0.01);
    mouse_.press();
  }
  if (!hit && !in_menu) point_at_cloth();
}

void Hands::point_at_cloth() {
  Shooter& shooter = sitting_.shooter;
  if (!shooter.pointing()) return;
  const Frame pointer = aim(grip());
  const double height = sitting_.club.contest().state().table().radius(BallRole::cue);
  const std::optional<Vec2> point = scene::meet_level({pointer.position, pointer.forward()}, height);
  const double reach = point ? length(at_height(*point, height) - pointer.position) : 0;
  const bool near = point && reach < 6;
  add_beam(pointer, near ? reach : 0.5);
  // Pulling a trigger jogs the hand, so the ball goes where it was last seen.
  if (buttons_[grip()].trigger.pressed) {
    trigger_spent_ = true;
    if (near) shooter.click();
  } else if (point && near) {
    shooter.point_at(*point);
  }
}

void Hands::stroke(bool free) {
  cue_.follow(free);
  const Frame to_table = room();
  const HandSide side = grip();
  const double trigger = trigger_spent_ || !free ? 0 : frame_.hands[side].trigger;
  std::optional<GripSample> sample = ring_.next(cursor_);
  while (sample) {
    const std::optional<GripSample> next = ring_.next(cursor_);
    Controllers hands{sample->time, on_table(sample->grips.left, to_table), on_table(sample->grips.right, to_table)};
    // Buttons are read once a frame, so the samples before the last are from before any change.
    if (!next) cue_trigger_ = trigger;
    Controller& gripping = side == HandSide::left ? hands.left : hands.right;
    gripping.trigger = cue_trigger_;
    gripping.squeeze = buttons_[side].squeeze.held;
    if (const std::optional<HapticPulse> pulse = cue_.feed(hands)) {
      headset_.pulse(side, pulse->strength, pulse->duration_s);
      headset_.pulse(bridge(), 0.3 * pulse->strength, pulse->duration_s);
    }
    sample = next;
  }
  cue_.sight();
}

void Hands::draw() {
  const Shooter& shooter = sitting_.shooter;
  const DrawnCue cue = cue_.drawn();
  const CueSettings& settings = sitting_.club.preferences().cue;
  const bool put_aside = sitting_.menu.is_open() || shooter.pointing();
  figure_.cue.reset();
  if (!put_aside && cue.tracked) figure_.cue = pose_of(cue.line, settings.tip_radius);
  if (cue_.fitting) {
    if (const std::optional<CueLine>& ghost = cue_.fitting->ghost()) figure_.cue = pose_of(*ghost, settings.tip_radius);
  }

  figure_.handles.clear();
  for (const HandSide side : both_hands) {
    if (!frame_.hands[side].grip.known) continue;
    const Frame hand = room() * frame_of(frame_.hands[side].grip.pose);
    // The bridge lies between the eye and the tip, so it shrinks out of the way. It turns green on a locked line.
    const double size = side == bridge() && figure_.cue ? 0.4 : 1;
    const bool locked = cue.armed && settings.mode == CueMode::two_controllers;
    figure_.handles.push_back(
        {hand.position, hand.turn, {size, size, size}, scene::colour_of(locked ? 0x7dffa0 : 0xffffff)});
  }
  figure_.rests.clear();
  if (const std::optional<Vec3>& rest = cue_.rest())
    figure_.rests.push_back({*rest, scene::turn_towards(cue.line.axis)});
}

netcode::Presence Hands::presence() const {
  netcode::Presence presence;
  if (frame_.state != HeadsetState::focused && frame_.state != HeadsetState::visible) return presence;
  const Frame eyes = head();
  presence.head = {eyes.position, {eyes.turn.v.x, eyes.turn.v.y, eyes.turn.v.z, eyes.turn.w}};
  if (figure_.cue) presence.cue = cue_.drawn().line;
  return presence;
}

}  // namespace cuelock::vrclient
