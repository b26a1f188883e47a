// The page records, codes and sends voice by itself, so that it never waits for a frame: see web/src/play/voice.ts.
#include <utility>

#include "vrclient/browser/wasm/host.hpp"
#include "vrclient/presentation/voice_device.hpp"

namespace cuelock::vrclient {

struct VoiceDevice::Parts {
  emscripten::val voice = host()["voice"];
  VoiceUse use;
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): the installed client keeps the pipe.
VoiceDevice::VoiceDevice(std::shared_ptr<VoicePipe> /*pipe*/, scene::Mixer& /*mixer*/)
    : parts_(std::make_unique<Parts>()) {}

VoiceDevice::~VoiceDevice() {
  follow({});
}

void VoiceDevice::follow(const VoiceUse& use) {
  if (std::exchange(parts_->use, use) != use)
    parts_->voice.call<void>("use", static_cast<double>(use.match), use.sends, use.hears);
}

std::string VoiceDevice::fault() const {
  return parts_->voice["fault"].as<std::string>();
}

}  // namespace cuelock::vrclient
