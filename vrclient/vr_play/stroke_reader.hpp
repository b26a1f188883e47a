#pragma once

#include <cstdint>

#include "sim/stroke/sample_ring.hpp"
#include "vrclient/controls/check_up.hpp"
#include "vrclient/controls/hand_filter.hpp"
#include "vrclient/controls/tracked_cue.hpp"
#include "vrclient/vr_play/vr_input.hpp"
#include "vrclient/xr/headset_device.hpp"

namespace cuelock::vrclient {

/// Feeds the controllers' samples to the cue, and vibrates them when it strikes a ball.
class StrokeReader {
 public:
  StrokeReader(const SampleRing<GripSample>& samples, HeadsetDevice& headset, const VrInput& input, TrackedCue& cue,
               CheckUp& check_up)
      : samples_(samples), headset_(headset), input_(input), cue_(cue), check_up_(check_up) {}

  /// Call it in each frame. `room` is from the room's coordinates to the table's. The cue strikes nothing unless
  /// `free`. If it played a shot, this gives the time of that.
  std::optional<double> read(const Frame& room, bool free);
  /// The cue as it will lie when this frame is seen.
  DrawnCue drawn(const Frame& room) const;
  /// Whether the cue was last given a trigger that is pulled.
  bool trigger_held() const { return trigger_ > released_level; }
  /// Whether the cue hand's last sample could have played a shot.
  bool grip_usable() const { return grip_usable_; }

 private:
  Controllers filtered(const GripSample& sample, const Frame& room);
  void answer(const Result<PlayedStroke, NoShot>& stroke);

  const SampleRing<GripSample>& samples_;
  HeadsetDevice& headset_;
  const VrInput& input_;
  TrackedCue& cue_;
  CheckUp& check_up_;
  PerHand<HandFilter> filters_;
  std::uint64_t cursor_ = 0;
  double trigger_ = 0;
  bool grip_usable_ = true;
};

}  // namespace cuelock::vrclient
