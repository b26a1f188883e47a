#pragma once

#include <memory>
#include <string>

#include "vrclient/people/voice_use.hpp"

namespace cuelock::scene {
class Mixer;
}  // namespace cuelock::scene

namespace cuelock::vrclient {

class VoicePipe;

/// Sends the player's voice as Opus, and gives the opponent's to the mixer. The installed client and a browser each
/// have their own. The microphone is open only while its sound is being sent.
class VoiceDevice {
 public:
  /// `mixer` must outlive it.
  VoiceDevice(std::shared_ptr<VoicePipe> pipe, scene::Mixer& mixer);
  ~VoiceDevice();
  VoiceDevice(const VoiceDevice&) = delete;
  VoiceDevice& operator=(const VoiceDevice&) = delete;

  /// Call it in each frame.
  void follow(const VoiceUse& use);
  /// Why the player cannot be heard or cannot hear, in words for them. It may be empty.
  std::string fault() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cuelock::vrclient
