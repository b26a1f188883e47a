#include "vrclient/controls/desktop_camera.hpp"

#include <algorithm>

#include "sim/math/elementary.hpp"

namespace cuelock::vrclient {

void DesktopCamera::look(double round_deg, double down_deg) {
  (aiming_ ? glance_deg_ : wide_yaw_deg_) += round_deg;
  double& pitch = aiming_ ? aim_pitch_deg_ : wide_pitch_deg_;
  pitch = std::clamp(pitch + down_deg, 7.0, 80.0);
}

void DesktopCamera::zoom(double steps) {
  aim_distance_ = std::clamp(aim_distance_ * std::pow(0.88, steps), 0.5, 4.5);
}

scene::Viewpoint DesktopCamera::wanted(const MatchPlayback& playback, const Shooter& shooter, const MouseCue& cue,
                                       double aspect) {
  const MatchState& state = playback.state();
  const bool was_aiming = aiming_;
  aiming_ = shooter.may_shoot();
  if (aiming_ != was_aiming) glance_deg_ = 0;
  if (aiming_ && !overhead) {
    wide_yaw_deg_ = cue.direction_deg() + glance_deg_;
    // Looking past the ball puts it low in the window, with the table above it.
    const Vec2 ahead = 0.3 * aim_distance_ * heading(wide_yaw_deg_);
    const Vec2 ball = shooter.struck_place();
    const double share = std::min(1.0, 17 / aim_pitch_deg_);
    return {at_height(ball + share * ahead, 0), wide_yaw_deg_, aim_pitch_deg_, aim_distance_};
  }
  scene::Viewpoint whole = overhead
                               ? scene::framing(state.table(), heading(wide_yaw_deg_).y < -0.5 ? -90 : 90, 90, aspect)
                               : scene::framing(state.table(), wide_yaw_deg_, wide_pitch_deg_, aspect);
  // From above, the table must fit between the scoreboard and the cue's controls, which is a little below the middle.
  whole.distance *= overhead ? 1.48 : 1.06;
  if (overhead) whole.target += at_height(0.03 * whole.distance * heading(whole.yaw_deg), 0);
  return whole;
}

void DesktopCamera::follow(const MatchPlayback& playback, const Shooter& shooter, const MouseCue& cue, double aspect,
                           double seconds) {
  const bool was_aiming = aiming_;
  const scene::Viewpoint goal = wanted(playback, shooter, cue, aspect);
  const double yaw_gap = std::remainder(goal.yaw_deg - view_.yaw_deg, 360);
  const double gap = length(goal.target - view_.target) + std::abs(goal.distance - view_.distance) +
                     (std::abs(yaw_gap) + std::abs(goal.pitch_deg - view_.pitch_deg)) / 60;
  // Once behind the cue it is fixed to it, since an aim that lags feels loose.
  const bool fixed = still_ && aiming_ && was_aiming && std::abs(goal.pitch_deg - view_.pitch_deg) < 8;
  still_ = !placed_ || fixed || gap < 0.002;
  placed_ = true;
  if (still_) {
    view_ = goal;
    return;
  }
  const double share = 1 - std::exp(-seconds / (aiming_ ? 0.12 : 0.3));
  view_ = {view_.target + share * (goal.target - view_.target), view_.yaw_deg + share * yaw_gap,
           std::lerp(view_.pitch_deg, goal.pitch_deg, share), std::lerp(view_.distance, goal.distance, share)};
}

}  // namespace cuelock::vrclient
