#include "tests/vrclient/support/remote_devices.hpp"

#include <array>
#include <bit>
#include <cerrno>
#include <system_error>

#include <QVector3D>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace cuelock::test {
namespace {

using namespace vrclient;

// The packet of Monado's r_interface.h, version 3.
struct WirePose {
  std::array<float, 4> orientation_xyzw;
  std::array<float, 3> position;
};

struct WireButton {
  bool click;
  bool touch;
};

struct WireController {
  WirePose pose;
  std::array<float, 3> velocity;
  std::array<float, 3> angular_velocity;  ///< In the controller's own axes.
  std::array<float, 5> finger_curls;
  float trigger;
  float squeeze;
  float squeeze_force;
  std::array<float, 2> stick;
  std::array<float, 3> trackpad;
  bool hand_tracking;
  bool active;
  WireButton system, a, b, trigger_button, stick_button;
  std::array<bool, 4> unused;
};

struct Packet {
  std::array<char, 8> magic{"mndrmt3"};
  std::array<float, 24> views{};
  WirePose head;
  std::array<bool, 4> views_valid{};
  WireController left;
  WireController right;
};
static_assert(sizeof(Packet) == 376 && std::endian::native == std::endian::little);

std::array<float, 3> wire(Vec3 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

WirePose wire(const RoomPose& pose) {
  const QQuaternion q = quaternion_of(pose.orientation).normalized();
  return {{q.x(), q.y(), q.z(), q.scalar()}, wire(pose.position)};
}

WireController wire(const VirtualController& hand) {
  const auto [x, y, z] = wire(hand.angular_velocity);
  const QVector3D spin = quaternion_of(hand.pose.orientation).normalized().conjugated() * QVector3D(x, y, z);
  return {.pose = wire(hand.pose),
          .velocity = wire(hand.velocity),
          .angular_velocity = {spin.x(), spin.y(), spin.z()},
          .trigger = static_cast<float>(hand.trigger),
          .squeeze = 1,
          .squeeze_force = static_cast<float>(hand.squeeze),
          .stick = {static_cast<float>(hand.stick.x), static_cast<float>(hand.stick.y)},
          .active = hand.tracked,
          .a = {hand.primary},
          .b = {hand.secondary},
          .stick_button = {hand.menu}};
}

void require(bool succeeded, const char* call) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), call);
}

void turn_on(int socket, int level, int option) {
  const int on = 1;
  require(setsockopt(socket, level, option, &on, sizeof on) == 0, "setsockopt");
}

sockaddr_in loopback(std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

}  // namespace

RemoteDevices::Socket::Socket() : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  require(descriptor_ >= 0, "socket");
}

RemoteDevices::Socket::~Socket() {
  close(descriptor_);
}

RemoteDevices::RemoteDevices() {
  sockaddr_in address = loopback(0);
  socklen_t size = sizeof address;
  require(bind(reservation_.get(), reinterpret_cast<sockaddr*>(&address), size) == 0, "bind");
  require(getsockname(reservation_.get(), reinterpret_cast<sockaddr*>(&address), &size) == 0, "getsockname");
  port_ = ntohs(address.sin_port);
  // Linux lets the driver bind beside this socket, as long as this one never listens.
  turn_on(reservation_.get(), SOL_SOCKET, SO_REUSEADDR);
}

bool RemoteDevices::try_to_connect() {
  const int link = link_.emplace().get();
  const sockaddr_in address = loopback(port_);
  if (connect(link, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) return false;
  turn_on(link, IPPROTO_TCP, TCP_NODELAY);

  std::array<Packet, 2> greeting{};
  require(recv(link, greeting.data(), sizeof greeting, MSG_WAITALL) == sizeof greeting, "recv");
  return true;
}

void RemoteDevices::send(const VirtualPlayer& player) const {
  const Packet packet{.head = wire(player.head), .left = wire(player.hands.left), .right = wire(player.hands.right)};
  require(::send(link_.value().get(), &packet, sizeof packet, MSG_NOSIGNAL) == sizeof packet, "send");
}

}  // namespace cuelock::test
