#pragma once

#include <cstdint>

#include "tests/vrclient/support/euler_turn.hpp"
#include "vrclient/xr/tracking.hpp"

namespace cuelock::test {

using namespace vrclient;

/// An Index controller. Monado gives `pose` as both grip and aim, and does not move it by its velocities.
struct VirtualController {
  RoomPose pose;
  Vec3 velocity;          ///< m/s, in the room's axes.
  Vec3 angular_velocity;  ///< rad/s, in the room's axes.
  double trigger = 0;
  double squeeze =
      0;  ///< Its force. The sensor of the fingers reads 1 throughout, as it does for a hand that holds it.
  Vec2 stick;
  bool primary = false;
  bool secondary = false;
  bool menu = false;
  bool tracked = true;  ///< False silences its buttons too.
};

/// In the stage's coordinates.
struct VirtualPlayer {
  RoomPose head{{0, 1.6, 0}};
  PerHand<VirtualController> hands{{.pose = {{-0.2, 1.3, -0.5}}}, {.pose = {{0.2, 1.3, -0.5}}}};
};

/// The link to Monado's remote driver, over loopback.
class RemoteDevices {
 public:
  /// Reserves a port for the driver to listen on, which no other test can be given while this object lives.
  RemoteDevices();

  std::uint16_t port() const { return port_; }
  /// False until the driver listens.
  bool try_to_connect();
  /// Any one thread may send. The driver keeps only the latest, so wait until the client has seen each button change.
  void send(const VirtualPlayer& player) const;

 private:
  class Socket {
   public:
    Socket();
    ~Socket();
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    int get() const { return descriptor_; }

   private:
    int descriptor_;
  };

  Socket reservation_;
  std::uint16_t port_ = 0;
  std::optional<Socket> link_;
};

}  // namespace cuelock::test
