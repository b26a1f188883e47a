#pragma once

#include "vrclient/xr/headset_facts.hpp"
#include "vrclient/xr/tracking.hpp"

namespace cuelock::vrclient {

/// What the controls ask of a headset, whether it is reached through OpenXR or WebXR.
class HeadsetDevice {
 public:
  virtual ~HeadsetDevice() = default;
  virtual HeadsetFacts facts() const = 0;
  virtual bool offers_passthrough() const = 0;
  /// Amplitude is from 0 to 1. Ignored without focus.
  virtual void pulse(HandSide hand, double amplitude, double seconds) = 0;
};

}  // namespace cuelock::vrclient
