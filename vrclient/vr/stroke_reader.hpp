#pragma once

#include <cstdint>

#include "sim/stroke/sample_ring.hpp"
#include "vrclient/controls/tracked_cue.hpp"
#include "vrclient/vr/vr_input.hpp"
#include "vrclient/xr/headset.hpp"

namespace cuelock::vrclient {

/// Feeds the controllers' 500 Hz samples to the cue, and vibrates them when it strikes a ball.
class StrokeReader {
 public:
  StrokeReader(const SampleRing<GripSample>& samples, Headset& headset) : samples_(samples), headset_(headset) {}

  /// Call it in each frame. `room` is from the room's coordinates to the table's. The cue strikes nothing unless
  /// `free`.
  void read(TrackedCue& cue, const VrInput& input, const Frame& room, bool free);
  /// Whether the cue was last given a trigger that is pulled.
  bool trigger_held() const { return trigger_ > 0.15; }

 private:
  const SampleRing<GripSample>& samples_;
  Headset& headset_;
  std::uint64_t cursor_ = 0;
  double trigger_ = 0;
};

}  // namespace cuelock::vrclient
