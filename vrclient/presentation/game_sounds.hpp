#pragma once

#include <memory>

#include "netcode/protocol/presence.hpp"

namespace cuelock::scene {
class Mixer;
}  // namespace cuelock::scene

namespace cuelock::vrclient {

class GameSession;

/// Everything that the player hears. The sound device and the speech service are open only while they are wanted.
class GameSounds {
 public:
  GameSounds();
  ~GameSounds();
  GameSounds(const GameSounds&) = delete;
  GameSounds& operator=(const GameSounds&) = delete;

  /// Call it in each frame, with the player's ears in table coordinates.
  void follow(const GameSession& session, const netcode::HeadPose& ears);
  /// Whether the spoken referee is on, and the system cannot speak.
  bool speech_missing() const;
  /// Null while the sound is off.
  scene::Mixer* mixer();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cuelock::vrclient
