#include "vrclient/controls/desk_controls.hpp"

#include <algorithm>
#include <utility>

#include "sim/math/elementary.hpp"
#include "vrclient/controls/menu_input.hpp"

namespace cuelock::vrclient {
namespace {

constexpr double degrees_a_pixel = 0.12;
constexpr double fine_drag_share = 0.04;
constexpr double stroke_metres_a_pixel = 0.0007;
constexpr double double_click_s = 0.35;
constexpr double double_click_pixels = 8;
/// A click that comes this soon is the one that made the window active.
constexpr double activating_click_s = 0.1;
/// How far beside or above the window a pull of the power bar may stray. Below it is only a long pull.
constexpr double stray_pixels = 60;
/// A frame that takes longer must not turn a tap into a hold.
constexpr double longest_input_frame_s = 0.1;

/// Whether a player who presses this is doing without the mouse.
bool replaces_mouse(Command command) {
  const CommandGroup group = info_of(command).group;
  return group == CommandGroup::spin || (group == CommandGroup::shot && command != Command::stroke) ||
         info_of(command).activities == when_pointing || command == Command::shortcuts;
}

}  // namespace

void DeskControls::set_window(Vec2 pixels, const Margins& margins) {
  pixels_ = pixels;
  screen_ = screen_of(pixels, margins);
}

void DeskControls::follow_activity() {
  shooter.follow();
  if (focus.active()) gesture.cancel();
  gesture.advance(0);
  const unsigned activity = activity_at(*this);
  if (std::exchange(activity_, activity) != activity && drag_ == Drag::aim) drag_ = Drag::none;
  held.set_activity(activity);
  // Keys have no pointer, so they start from a ball.
  if (activity == when_pointing && !has_pointer() && !shooter.carried() && !shooter.pointed())
    shooter.point_at(shooter.struck_place());
}

void DeskControls::advance(double seconds) {
  const double step_s = std::min(seconds, longest_input_frame_s);
  active_s_ += step_s;
  menu.by_touch = using_ == Using::touch;
  follow_activity();
  cue.follow();
  gesture.advance(step_s);
  for (const HeldInput& input : held.advance(step_s)) {
    if (input.command) repeat_command(*this, *input.command);
    if (activity_ == 0) repeat_in_menu(menu, focus, input);
  }
  steer_by_held(*this, step_s);
  cue.follow();

  CameraSubject subject{.ball = shooter.struck_place(), .pointing = shooter.pointing() && session.current.may_act()};
  at_start_ =
      at_start_ && menu.is_open() && !session.current.in_match() && session.current.playback().rolling() == nullptr;
  subject.room = at_start_;
  if (shooter.may_shoot()) subject.aim = cue.strike();
  if (const std::optional<CueLine>& other = session.online.opponent().cue;
      other && session.current.in_match() && !session.current.may_act())
    subject.opponent_aim_deg = angle_deg(plan(other->axis));
  camera.follow(session.current.playback(), subject, screen_, seconds);
}

std::optional<scene::CuePose> DeskControls::cue_pose() const {
  // From above, a steeper cue would lean over the ball and its line.
  return cue.pose(camera.mode() == CameraMode::overhead ? 45 : max_elevation_deg);
}

void DeskControls::set_active(bool active) {
  if (std::exchange(active_, active) == active) return;
  active_s_ = 0;
  gesture.cancel();
  drag_ = Drag::none;
  // A key's release goes to the window that is active then, while a pad's still comes here.
  held.drop(Device::keyboard);
  held.spend_all();
}

void DeskControls::key_down(const std::string& name) {
  if (name == "F11") {
    preferences.full_screen = !preferences.full_screen;
    return;
  }
  set_input(Device::keyboard, name, {1});
}

void DeskControls::key_up(const std::string& name) {
  set_input(Device::keyboard, name, {});
}

void DeskControls::set_pad(const PadState& pad) {
  const auto pressures = pad_pressures(pad, preferences.dead_zone);
  for (std::size_t index = 0; index < pressures.size(); ++index)
    set_input(Device::pad, pad_button_names[index], pressures[index]);
}

void DeskControls::lose_pad() {
  held.drop(Device::pad);
  if (using_ != Using::pad) return;
  gesture.cancel();
  using_ = Using::keyboard;
}

void DeskControls::set_input(Device device, std::string_view name, const Pressure& pressure) {
  const std::optional<HeldInputs::Change> change = held.set(device, name, pressure);
  if (!active_ && device == Device::pad) return held.spend_all();
  if (!change) return;
  const HeldInput& input = change->input;
  if (change->pressed) {
    press(input);
  } else if (input.command) {
    release_command(*this, *input.command, input);
  }
  follow_activity();
}

void DeskControls::press(const HeldInput& input) {
  if (input.device == Device::pad) {
    using_ = Using::pad;
  } else if (using_ == Using::pad || (input.command && replaces_mouse(*input.command))) {
    using_ = Using::keyboard;
  }
  if (focus.active()) {
    const std::size_t depth = menu.depth();
    press_in_menu(menu, focus, input);
    if (has_pointer() && focus.shown()) using_ = Using::keyboard;
    // A key that has just been bound must not go on to move the focus.
    if (menu.depth() != depth) held.spend_all();
  } else if (input.command) {
    press_command(*this, *input.command, input);
  } else if (input.device == Device::pad ? input.name == "B" || input.name == "Start" : input.name == "Esc") {
    cancel_or_open_menu(input);
  }
}

void DeskControls::cancel_or_open_menu(const HeldInput& input) {
  const bool cancels = gesture.under_way() && input.name != "Start";
  gesture.cancel();
  if (cancels) return;
  if (input.name == "B") {
    session.current.playback().stop_review();
    return shooter.set_arranging(false);
  }
  if (!has_pointer()) focus.show();
  menu.open();
}

DeskControls::Layout DeskControls::layout() const {
  return {activity_at(*this), menu.depth(), menu.openings(), shooter.carried().has_value(), menu.typing().has_value()};
}

bool DeskControls::admit_click(Vec2 place, double time_s, Using pointer) {
  using_ = pointer;
  if (gesture.under_way()) {
    gesture.cancel();
    return false;
  }
  const bool second =
      time_s - std::exchange(clicked_s_, time_s) < double_click_s && length(place - clicked_at_) < double_click_pixels;
  clicked_at_ = place;
  if (second && clicked_on_ != layout()) return false;
  clicked_on_ = layout();
  return true;
}

std::optional<Vec2> DeskControls::cloth_at(Vec2 place) const {
  const scene::Ray ray = camera.view().ray_through(Vec2{2 * place.x - pixels_.x, pixels_.y - 2 * place.y} / pixels_.y);
  return scene::meet_level(ray, state().table().radius(BallRole::cue));
}

void DeskControls::press_table(Vec2 place, bool right_button) {
  pointer_ = place;
  drag_ = Drag::none;
  if (menu.is_open() || active_s_ < activating_click_s) return;
  if (focus.active()) focus.toggle_shortcuts();
  follow_activity();
  if (right_button || shooter.may_shoot()) drag_ = right_button ? Drag::look : Drag::aim;
  const std::optional<Vec2> point = cloth_at(place);
  if (right_button || !point) return;
  if (shooter.may_shoot() && camera.mode() == CameraMode::overhead) cue.point_at(*point);
  shooter.point_at(*point);
  shooter.click();
}

void DeskControls::move_pointer(Vec2 place, double time_s) {
  // A pointer that comes back into the window has not moved across it.
  const Vec2 step = place - std::exchange(pointer_, place).value_or(place);
  gesture.set_astray(place.x < -stray_pixels || place.x > pixels_.x + stray_pixels || place.y < -stray_pixels);
  if (menu.is_open() || step == Vec2()) return;
  if (gesture.stroking()) return gesture.slide(-stroke_metres_a_pixel * step.y, time_s);
  if (drag_ == Drag::look) return camera.look(-0.25 * step.x, 0.2 * step.y);
  const std::optional<Vec2> point = cloth_at(place);
  // A mouse that is jogged must not take the ball from a player who has put the mouse aside.
  if (length(step) > 4) using_ = Using::mouse;
  if (point && using_ == Using::mouse) shooter.point_at(*point);
  if (drag_ != Drag::aim || !shooter.may_shoot()) return;
  const bool fine = held.holds(Command::fine);
  if (camera.mode() == CameraMode::overhead && !fine) {
    if (point) cue.point_at(*point);
    return;
  }
  cue.turn(-degrees_a_pixel * (fine ? fine_drag_share : 1) * step.x);
  camera.look_along_cue();
  if (!fine) camera.look(0, 0.06 * step.y);
}

}  // namespace cuelock::vrclient
