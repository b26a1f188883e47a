#pragma once

#include <functional>

#include "vrclient/xr/headset.hpp"

namespace cuelock::test {

using namespace vrclient;

/// Runs Qt's events and the headset's frames until the condition holds after a frame. Throws if the session ends
/// first, or after a time that only a hang could reach.
void run_frames_until(Headset& headset, HeadsetListener& listener, const std::function<bool()>& condition);

}  // namespace cuelock::test
