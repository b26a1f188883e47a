#pragma once

#include <optional>
#include <vector>

#include "scene/model/playback.hpp"

namespace cuelock::scene {

/// All that can move, as it is at one time.
struct Moment {
  std::vector<BallPose> balls;
  std::vector<BallPose> potted;                      ///< Those that were below the cloth before the shot.
  std::vector<std::optional<SkittlePose>> skittles;  ///< In the table's order.
  std::optional<CuePose> cue;
  double cue_opacity = 1;

  /// Neither allocates once the lists have room. The fixtures are the potted balls and the skittles.
  void take_balls(const Playback& shot, double time);
  void take_fixtures(const Playback& shot, double time);
};

/// With no cue.
Moment moment_of(const Playback& shot, double time);

/// When the last thing on the table stops. A ball may go on spinning on its spot, or rolling to the tray, long after
/// there is anything to watch.
double last_movement(const Playback& shot);

}  // namespace cuelock::scene
