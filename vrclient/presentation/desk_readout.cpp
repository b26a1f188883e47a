#include "vrclient/presentation/desk_readout.hpp"

#include <fmt/core.h>

#include "sim/math/elementary.hpp"

namespace cuelock::vrclient {

std::string CueReadout::power_words() const {
  if (power > 0) return armed ? fmt::format("{:.1f} m/s", power_speed(power)) : "No shot";
  return chosen_power > 0 ? fmt::format("{:.0f}%", 100 * chosen_power) : "Power";
}

CueReadout cue_readout(const DeskControls& controls) {
  const MouseCue& cue = controls.cue;
  const Hint* hint = controls.session.hints.hint();
  const bool chooses = !controls.has_pointer() && !controls.gesture.stroking();
  return {.aiming = controls.shooter.may_shoot(),
          .stroking = controls.gesture.stroking(),
          .armed = controls.gesture.armed(),
          .tip = {cue.strike().side, cue.strike().vertical},
          .elevation_deg = cue.strike().elevation_deg,
          .power = cue.power(),
          .advised_power = hint != nullptr && hint->shoot ? power_for(strike_of(hint->shoot->shot).speed) : 0,
          .chosen_power = chooses ? cue.chosen_power() : 0};
}

PlayerAvatar desk_avatar(const DeskControls& controls) {
  const scene::Viewpoint& view = controls.camera.view();
  const std::optional<scene::CuePose> pose = controls.cue_pose();
  return {.cue = pose,
          .eyes = {view.eye(), view.turn()},
          .bridged_ball = pose ? std::optional(controls.shooter.struck_place()) : std::nullopt};
}

netcode::Presence desk_presence(const DeskControls& controls) {
  const std::optional<scene::CuePose> cue = controls.cue.pose();
  if (!cue) return {};
  const scene::Viewpoint eyes{cue->tip, angle_deg(plan(cue->axis)),
                              20 + angle_deg({length(plan(cue->axis)), -cue->axis.z}) / 2, 0.8};
  const Attitude turn = eyes.turn();
  return {CueLine{cue->tip - usual_tip_radius * cue->axis, cue->axis}, netcode::HeadPose{eyes.eye(), turn}};
}

std::optional<double> take_rumble(DeskControls& controls) {
  const std::optional<double> struck = controls.cue.take_struck_speed();
  if (!struck || controls.in_use() != Using::pad || !controls.preferences.rumble) return std::nullopt;
  return power_for(*struck);
}

}  // namespace cuelock::vrclient
