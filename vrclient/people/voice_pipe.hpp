#pragma once

#include <functional>
#include <mutex>
#include <utility>
#include <vector>

#include "netcode/protocol/talk.hpp"

namespace cuelock::vrclient {

/// Carries voice between the sound devices' threads and a server link's, so that it never waits for a frame.
class VoicePipe {
 public:
  using Receiver = std::function<void(const netcode::VoicePacket&)>;

  /// While the link is held up, only the latest packets are kept.
  void send(netcode::VoicePacket packet) {
    constexpr std::size_t most_unsent = 10;
    const std::scoped_lock lock(mutex_);
    if (unsent_.size() == most_unsent) unsent_.erase(unsent_.begin());
    unsent_.push_back(std::move(packet));
  }
  /// Once this has returned, the earlier receiver is not running and is never called again.
  void set_receiver(Receiver receiver) {
    const std::scoped_lock lock(mutex_);
    receiver_ = std::move(receiver);
  }

  // For the link.
  std::vector<netcode::VoicePacket> take_unsent() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(unsent_, {});
  }
  void deliver(const netcode::VoicePacket& packet) {
    const std::scoped_lock lock(mutex_);
    if (receiver_) receiver_(packet);
  }

 private:
  std::mutex mutex_;
  std::vector<netcode::VoicePacket> unsent_;
  Receiver receiver_;
};

}  // namespace cuelock::vrclient
