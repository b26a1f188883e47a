#pragma once

#include "vrclient/controls/mouse_cue.hpp"

namespace cuelock::vrclient {

/// Follows the cue while the player aims, and stands back to show the table at other times.
class DesktopCamera {
 public:
  void follow(const MatchPlayback& playback, const Shooter& shooter, const MouseCue& cue, double aspect,
              double seconds);
  const scene::Viewpoint& view() const { return view_; }
  /// Whether it has arrived where it was going.
  bool still() const { return still_; }

  /// Turns the view, and leaves the aim alone.
  void look(double round_deg, double down_deg);
  void look_along_cue() { glance_deg_ = 0; }
  void zoom(double steps);
  bool overhead = false;

 private:
  scene::Viewpoint wanted(const MatchPlayback& playback, const Shooter& shooter, const MouseCue& cue, double aspect);

  scene::Viewpoint view_;
  bool placed_ = false;
  bool still_ = false;
  bool aiming_ = false;
  double glance_deg_ = 0;
  double aim_pitch_deg_ = 17;
  double aim_distance_ = 1.7;
  double wide_yaw_deg_ = 60;
  double wide_pitch_deg_ = 44;
};

}  // namespace cuelock::vrclient
