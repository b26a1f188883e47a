#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "netcode/client/send_timer.hpp"
#include "netcode/protocol/pose_back_off.hpp"
#include "netcode/protocol/presence.hpp"

namespace cuelock::netcode {

/// Holds the player's latest pose until it may be sent. Each is sent once at most.
class PoseSender {
 public:
  /// Drops a pose that the server would refuse.
  void show(const Presence& presence) {
    if (is_sound(presence)) latest_ = presence;
  }

  std::optional<Presence> due(std::int64_t now_ms) {
    return latest_ && timer_.fire(now_ms, pose_interval_ms) ? std::exchange(latest_, std::nullopt) : std::nullopt;
  }

  /// For when the server relays all the poses that it can.
  void back_off(std::int64_t now_ms) { timer_.set(now_ms + pose_back_off_ms); }
  void disconnected() { timer_ = {}; }

 private:
  std::optional<Presence> latest_;
  SendTimer timer_;
};

}  // namespace cuelock::netcode
