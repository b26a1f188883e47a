#pragma once

#include <cstring>
#include <deque>
#include <string>
#include <vector>

#include <openxr/openxr.h>

namespace cuelock::test {

/// What Monado's remote devices can neither do nor show, faked between the layer and the loader.
struct RuntimeOverrides {
  std::deque<XrEventDataBuffer> events;  ///< Delivered before the runtime's own.
  std::string hidden_extension;
  bool hide_headset = false;
  bool offer_alpha_blend = false;
  /// Keeps `xrBeginSession` and `xrEndSession` from Monado, for a stop that it knows nothing of.
  bool absorb_begin_and_end = false;

  XrSession session = XR_NULL_HANDLE;
  int begins = 0;
  int ends = 0;
  std::vector<XrHapticVibration> pulses;
  XrEnvironmentBlendMode last_blend_mode = XR_ENVIRONMENT_BLEND_MODE_MAX_ENUM;
  XrCompositionLayerFlags last_layer_flags = 0;

  template <class Event>
  void post(const Event& event) {
    std::memcpy(&events.emplace_back(), &event, sizeof event);
  }
};

RuntimeOverrides& runtime_overrides();

}  // namespace cuelock::test
