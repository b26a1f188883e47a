#pragma once

#include <deque>
#include <functional>

#include "vrclient/xr/tracking.hpp"

namespace cuelock::vrclient {

/// Makes samples that are fit to strike from, where the hands are located once a frame and have no velocities, as in
/// WebXR. A hard stroke then lasts for only four or five samples, and its speed cannot be read from the past alone. So
/// each sample is held for one frame, and given the slope of a curve through its neighbours on both sides.
class FrameRateGrips {
 public:
  /// `take` gets the samples in order: each frame's own, and one more in the middle of a step that is long.
  void add(const GripSample& frame, const std::function<void(const GripSample&)>& take);

 private:
  std::deque<GripSample> frames_;  ///< The last few. All but the latest have been given out.
};

}  // namespace cuelock::vrclient
