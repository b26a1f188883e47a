#include "vrclient/vr_play/vr_controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/math/elementary.hpp"
#include "vrclient/menu/headset_pages.hpp"

namespace cuelock::vrclient {
namespace {

constexpr double rest_speed = 0.08;  ///< m/s, at the stick's limit.
/// The longest that a frame is taken to be ahead of the hands' samples.
constexpr double longest_prediction_s = 0.06;
/// A player is told once their cue hand has been of no use for this long.
constexpr double lost_hand_notice_s = 2;

}  // namespace

VrControls::VrControls(Menu& menu, MenuFocus& focus, HeadsetDevice& headset, PanelMouse& mouse,
                       const SampleRing<GripSample>& samples, const std::filesystem::path& home, std::string version)
    : current_(menu.session.current),
      preferences_(menu.session.preferences()),
      notices_(menu.session.notices),
      shooter_(menu.shooter),
      menu_(menu),
      focus_(focus),
      headset_(headset),
      input_(preferences_.cue),
      movement_(menu.session, shooter_),
      cue_(current_, menu.session.preferences(), notices_, shooter_),
      check_up_(menu.session, shooter_, home / "check-ups", std::move(version), [&headset] { return headset.facts(); }),
      pointer_(headset, mouse, input_, locomotion(), panels_),
      strokes_(samples, headset, input_, cue_, check_up_) {
  menu_.headset = this;
}

double VrControls::elapsed(const HeadsetFrame& frame) {
  const double before = time_.value_or(frame.time);
  return time_.emplace(std::max(frame.time, before)) - before;
}

bool VrControls::holds_play(const HeadsetFrame& frame) const {
  return (frame.state != HeadsetState::focused || !frame.worn) && current_.match().kind() != MatchKind::online;
}

PlayerAvatar VrControls::update(const HeadsetFrame& frame, double seconds) {
  input_.update(frame);
  const Frame before = locomotion().room();
  follow_room(frame, seconds);
  // Every other control is ignored during a stroke.
  const bool stroking = strokes_.trigger_held() && cue_.drawn().armed && !menu_.is_open() &&
                        preferences_.cue.mode == CueMode::two_controllers;
  if (!stroking) {
    locomotion().overhead() ? handle_overhead_buttons() : handle_buttons();
    handle_sticks(std::min(seconds, 0.1));
    place_panels();
    handle_ray();
  } else if (focus_.active()) {
    focus_.toggle_shortcuts();
  }
  follow_check_up(seconds);
  place_panels();
  pulse_when_turn_begins();
  const Frame room = locomotion().room();
  const bool moved = room.position != before.position || room.turn != before.turn || frame.recentring;
  follow_stroke(input_.attentive() && !moved && !locomotion().overhead() && !menu_.is_open(), seconds);
  return make_avatar();
}

void VrControls::follow_room(const HeadsetFrame& frame, double seconds) {
  const bool placed =
      movement_.follow({frame_of(input_.frame().head.pose), frame.head.known, input_.attentive()}, seconds);
  if (const std::optional<Recentring>& change = frame.recentring) {
    movement_.recentre(change->new_origin ? std::optional(frame_of(*change->new_origin)) : std::nullopt);
  }
  if (placed || frame.recentring) panels_.reset();
}

void VrControls::place_panels() {
  panels_.update(locomotion().room(), locomotion().head(),
                 {menu_.openings(), !movement_.furniture().corners().empty() || movement_.furniture().wants_corner(),
                  preferences_.seated});
}

void VrControls::follow_stroke(bool free, double seconds) {
  if (const std::optional<double> struck_at = strokes_.read(locomotion().room(), free)) {
    // The cue is drawn as it will be when the frame is seen, so the balls must have rolled until then.
    current_.playback().advance(current_.match(),
                                std::clamp(input_.frame().time - *struck_at, 0.0, longest_prediction_s));
  }
  if (cue_.lined_up()) movement_.settle();

  const bool wanted = free && shooter_.may_shoot() && !strokes_.grip_usable();
  const double before = std::exchange(grip_unusable_s_, wanted ? grip_unusable_s_ + seconds : 0);
  if (before < lost_hand_notice_s && grip_unusable_s_ >= lost_hand_notice_s) {
    notices_.show("The headset has lost your cue hand. Bring its controller into view, and press a button to wake it.");
  }
}

void VrControls::follow_check_up(double seconds) {
  if (check_up_.follow(seconds, locomotion().head_in_room().position.y)) menu_.open(pages::check_up_results);
  const HeadsetFrame& frame = input_.frame();
  FrameTally& frames = check_up_.results().frames;
  if (!check_up_.running() || !input_.attentive()) return frames.pause();
  if (frame.drawn && frame.period > 0) frames.add(frame.time, frame.period, frame.busy);
}

void VrControls::handle_overhead_buttons() {
  const Buttons& grip = input_.buttons(input_.grip());
  const Buttons& bridge = input_.buttons(input_.bridge());
  const bool dismissed = grip.trigger.pressed || bridge.trigger.pressed || grip.menu.pressed || bridge.menu.pressed;
  if (overhead_while_held_ ? !bridge.secondary.held : dismissed) {
    movement_.end_overhead();
    overhead_while_held_ = false;
  }
  input_.consume_grip_trigger();
  input_.consume_trigger_presses();
}

void VrControls::handle_menu_buttons() {
  const Buttons& grip = input_.buttons(input_.grip());
  FurnitureSnap& snap = movement_.furniture();
  if (grip.secondary.pressed) snap.wants_corner() && !snap.corners().empty() ? snap.undo_corner() : focus_.back();
  if (grip.primary.pressed) focus_.activate();
}

void VrControls::handle_buttons() {
  const Buttons& grip = input_.buttons(input_.grip());
  const Buttons& bridge = input_.buttons(input_.bridge());
  if (grip.menu.pressed || bridge.menu.pressed || bridge.primary.pressed) menu_.toggle();
  if (focus_.active()) return handle_menu_buttons();
  if (bridge.secondary.pressed) {
    movement_.look_from_above();
    overhead_while_held_ = true;
  }
  MatchPlayback& playback = current_.playback();
  if (grip.primary.pressed) {
    playback.skip();
    shooter_.lift_cue_ball();
  }
  if (grip.secondary.pressed) playback.reviewing() ? playback.stop_review() : current_.review_last_shot();
  const bool two_hands = preferences_.cue.mode == CueMode::two_controllers;
  if (bridge.trigger.pressed && two_hands && (has_rest() || shooter_.may_shoot())) {
    cue_.set_rest(has_rest() ? std::nullopt : std::optional(cue_.drawn().bridge));
  }
}

void VrControls::handle_sticks(double seconds) {
  if (locomotion().overhead() || cue_.fitting || !locomotion().placed()) return;
  const ControllerState& grip = input_.hand(input_.grip());
  const ControllerState& bridge = input_.hand(input_.bridge());
  const bool drags = input_.buttons(input_.bridge()).squeeze.held && bridge.grip.known;
  if (drags && !movement_.furniture().wants_corner()) {
    const Movement::Stick turning{grip.stick, input_.buttons(input_.grip()).stick.pressed};
    return movement_.drag_table(bridge.grip.pose.position, turning, seconds);
  }
  movement_.release_table();

  const Vec2 push = length(grip.stick) > length(bridge.stick) ? grip.stick : bridge.stick;
  const std::optional<FocusMove> step = focus_steps_.follow(push, seconds);
  sticks_were_the_menus_ = focus_.active() || (sticks_were_the_menus_ && length(push) > released_level);
  if (!sticks_were_the_menus_) return handle_table_sticks(seconds);
  if (step && focus_.active()) {
    focus_.move(*step);
    movement_.settle();
  }
}

void VrControls::handle_table_sticks(double seconds) {
  if (const Vec2 push = input_.hand(input_.grip()).stick; input_.buttons(input_.grip()).stick.pressed) {
    if (std::abs(push.x) > std::abs(push.y)) {
      movement_.snap_turn(push.x > 0 ? 1 : -1);
    } else if (push.y > 0) {
      movement_.go_to_cue_ball();
    } else {
      focus_.toggle_shortcuts();
    }
  }
  const Vec2 push = input_.hand(input_.bridge()).stick;
  if (const std::optional<Vec3>& rest = cue_.rest()) {
    cue_.set_rest(*rest + at_height(locomotion().to_table_axes(rest_speed * seconds * stick_response(push)), 0));
  } else {
    movement_.walk({push, input_.buttons(input_.bridge()).stick.pressed}, seconds);
  }
}

void VrControls::handle_ray() {
  using Mode = RayPointer::Mode;
  Mode mode = cue_.lined_up() ? Mode::stroke : Mode::table;
  if (menu_.is_open()) mode = movement_.furniture().wants_corner() ? Mode::corners : Mode::menu;
  if (menu_.is_open() && cue_.fitting) mode = Mode::cue_fitting;
  const RayPointer::Outcome outcome = pointer_.point_at_panels(mode);
  if (outcome.pressed && outcome.on_panel) movement_.settle();
  if (outcome.pressed && mode == Mode::cue_fitting && cue_.fitting) cue_.fitting->start();
  if (outcome.pressed && mode == Mode::corners && !outcome.on_panel) touch_corner(outcome.hand);
  if (outcome.free && outcome.hand == input_.grip() && shooter_.pointing()) {
    pointer_.point_at_cloth(shooter_, table().radius(BallRole::cue));
  }

  for (const Vec3 corner : movement_.furniture().corners()) pointer_.mark(corner, 0.012, 0x7dffa0);
  for (const HandSide side : both_hands) {
    const TrackedPose& aim = input_.hand(side).aim;
    if (mode == Mode::corners && aim.known) pointer_.mark(aim.pose.position, 0.006, 0xf2c14e);
  }
}

void VrControls::touch_corner(HandSide side) {
  const TrackedPose& aim = input_.last_aim(side);
  const bool taken = movement_.furniture().touch(aim.tracked ? std::optional(aim.pose.position) : std::nullopt);
  headset_.pulse(side, taken ? 0.4 : 0.9, taken ? 0.03 : 0.3);
}

void VrControls::pulse_when_turn_begins() {
  const bool mine = current_.in_match() && current_.playback().state().now.rules.turn == current_.match().seat();
  if (mine && !my_turn_) headset_.pulse(input_.grip(), 0.3, 0.08);
  my_turn_ = mine;
}

void VrControls::toggle_rest() {
  if (has_rest()) return cue_.set_rest(std::nullopt);
  const Vec2 ball = movement_.cue_ball_place();
  const Vec2 place = ball - 0.2 * heading(angle_deg(ball - plan(locomotion().head().position)));
  cue_.set_rest(at_height(place, table().radius(BallRole::cue) + 0.025));
}

void VrControls::fit_cue(FittingWay way) {
  const Frame head = locomotion().head();
  const Vec2 ahead = heading(yaw_of(head));
  if (way == FittingWay::bridge) {
    // As high as a cue lies on a hand that rests on the cloth.
    cue_.fitting = CueFitting::of_bridge({at_height(plan(head.position) + 0.8 * ahead, 0.06), at_height(ahead, 0)});
    return;
  }
  // The ghost cue lies across the player at the table's height, where real furniture can hold the real one still.
  const Vec2 along = input_.grip() == HandSide::right ? perpendicular(ahead) : -perpendicular(ahead);
  const double height = table().rail_height() + 0.02;
  const CueLine ghost{at_height(plan(head.position) + 0.5 * ahead + 0.8 * along, height), at_height(along, 0)};
  cue_.fitting.emplace(way == FittingWay::by_pivots ? std::nullopt : std::optional(ghost));
}

std::optional<Page> VrControls::fitting_page() {
  if (cue_.fitting)
    return Page{cue_.fitting->fits_bridge() ? "Fit your bridge" : "Fit your cue", cue_.fitting->instructions()};
  if (check_up_.running() && menu_.is_open()) return pages::check_up_progress(menu_, check_up_);
  return std::nullopt;
}

void VrControls::stop_fitting() {
  cue_.fitting.reset();
  movement_.furniture().end_touching();
}

PlayerAvatar VrControls::make_avatar() {
  const Frame head = locomotion().head();
  PlayerAvatar avatar{.beams = pointer_.take_beams(),
                      .eyes = {head.position, head.turn},
                      .bed_height = preferences_.table_height_cm / 100};
  const DrawnCue drawn = drawn_cue();
  const CueSettings& settings = preferences_.cue;
  const bool put_aside = menu_.is_open() || shooter_.pointing();
  if (!put_aside && drawn.tracked) avatar.cue = pose_of(drawn.line, settings.tip_radius);
  if (cue_.fitting) {
    if (const std::optional<CueLine>& ghost = cue_.fitting->ghost()) avatar.cue = pose_of(*ghost, settings.tip_radius);
  }

  for (const HandSide side : both_hands) {
    if (!input_.hand(side).grip.known) continue;
    const Frame hand = locomotion().room() * frame_of(input_.hand(side).grip.pose);
    // The bridge lies between the eye and the tip, so it shrinks out of the way. It turns green on a locked line.
    const double size = side == input_.bridge() && avatar.cue ? 0.4 : 1;
    const bool locked = drawn.armed && settings.mode == CueMode::two_controllers;
    avatar.handles.push_back(
        {hand.position, hand.turn, {size, size, size}, scene::colour_of(locked ? 0x7dffa0 : 0xffffff)});
  }
  if (const std::optional<Vec3>& rest = cue_.rest())
    avatar.rests.push_back({*rest, scene::turn_towards(drawn.line.axis)});
  return avatar;
}

netcode::Presence VrControls::presence(const PlayerAvatar& avatar) const {
  netcode::Presence shown;
  const HeadsetState state = input_.frame().state;
  if ((state != HeadsetState::focused && state != HeadsetState::visible) || !input_.frame().worn) return shown;
  const Frame eyes = locomotion().head();
  shown.head = {eyes.position, eyes.turn};
  if (avatar.cue) shown.cue = cue_.drawn().line;
  return shown;
}

}  // namespace cuelock::vrclient
