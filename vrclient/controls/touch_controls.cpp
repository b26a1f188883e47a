#include "vrclient/controls/touch_controls.hpp"

#include <cmath>
#include <utility>

#include "sim/math/elementary.hpp"

namespace cuelock::vrclient {
namespace {

constexpr double tap_pixels = 8;
constexpr double drag_degrees_a_pixel = 0.15;
constexpr double wheel_degrees_a_pixel = 0.005;
/// Nearer to the cue ball than this, a small movement would swing the cue right round, m.
constexpr double least_lever = 0.08;
constexpr double zoom_steps_a_doubling = 6;

}  // namespace

void TouchControls::press(int finger, Vec2 place) {
  if (desk_.menu.is_open()) return;
  if (fingers_.empty()) moved_ = false;
  pinched_ = !fingers_.empty();
  fingers_[finger] = place;
}

void TouchControls::move(int finger, Vec2 place) {
  const auto held = fingers_.find(finger);
  if (held == fingers_.end() || desk_.menu.is_open()) return;
  if (!moved_ && length(place - held->second) < tap_pixels) return;
  const Vec2 from = std::exchange(held->second, place);
  // The slack is not played, so that the aim does not start with a jerk.
  if (!std::exchange(moved_, true)) return;
  if (!pinched_) return drag(from, place);
  if (fingers_.size() != 2) return;
  const Vec2 other = (held == fingers_.begin() ? *fingers_.rbegin() : *fingers_.begin()).second;
  desk_.camera.zoom(zoom_steps_a_doubling * std::log2((length(place - other) + 1) / (length(from - other) + 1)));
  desk_.camera.look(-0.125 * (place.x - from.x), 0.1 * (place.y - from.y));
}

void TouchControls::lift(int finger, bool cancelled) {
  const auto held = fingers_.extract(finger);
  if (held && !moved_ && !pinched_ && !cancelled && !desk_.menu.is_open()) tap(held.mapped());
}

void TouchControls::turn_wheel(double pixels) {
  if (!desk_.shooter.may_shoot() || desk_.gesture.under_way()) return;
  desk_.cue.turn(-wheel_degrees_a_pixel * pixels);
  desk_.camera.look_along_cue();
}

void TouchControls::drag(Vec2 from, Vec2 to) {
  // A finger that is still on the table must not spoil the aim while another pulls the bar.
  if (desk_.gesture.under_way()) return;
  if (desk_.shooter.may_shoot()) return drag_aim(from, to);
  const std::optional<CarriedBall>& carried = desk_.shooter.carried();
  if (!carried) return desk_.camera.look(-0.25 * (to.x - from.x), 0.2 * (to.y - from.y));
  const std::optional<Vec2> start = desk_.cloth_at(from);
  const std::optional<Vec2> end = desk_.cloth_at(to);
  if (start && end) desk_.shooter.point_at(carried->at + (*end - *start));
}

void TouchControls::drag_aim(Vec2 from, Vec2 to) {
  if (desk_.camera.mode() != CameraMode::overhead) {
    desk_.cue.turn(-drag_degrees_a_pixel * (to.x - from.x));
    return desk_.camera.look_along_cue();
  }
  const Vec2 ball = desk_.shooter.struck_place();
  const Vec2 start = desk_.cloth_at(from).value_or(ball) - ball;
  const Vec2 end = desk_.cloth_at(to).value_or(ball) - ball;
  if (length(start) > least_lever && length(end) > least_lever) desk_.cue.turn(angle_deg(end) - angle_deg(start));
}

void TouchControls::tap(Vec2 place) {
  const std::optional<Vec2> point = desk_.cloth_at(place);
  if (!point || desk_.gesture.under_way()) return;
  Shooter& shooter = desk_.shooter;
  if (shooter.may_shoot() && desk_.camera.mode() == CameraMode::overhead) desk_.cue.point_at(*point);
  shooter.point_at(*point);
  // A ball in hand is put down by its button, so that a stray touch cannot.
  if (!shooter.carried()) shooter.click();
}

}  // namespace cuelock::vrclient
