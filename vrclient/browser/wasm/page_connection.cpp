// The page's WebSocket, in place of Beast's. Nothing here waits.
#include <utility>

#include "netcode/protocol/page_login.hpp"
#include "netcode/transport/connection.hpp"
#include "sim/input_error.hpp"
#include "vrclient/browser/wasm/host.hpp"

namespace cuelock {
namespace {

bool& has_received() {
  static bool received = false;
  return received;
}

}  // namespace

bool vrclient::take_whether_received() {
  return std::exchange(has_received(), false);
}

namespace netcode {

using emscripten::val;

Address parse_address(std::string_view text) {
  const Address own{vrclient::host()["hostName"].as<std::string>(), vrclient::host()["port"].as<std::uint16_t>()};
  if (text != own.text() && text != own.host)
    throw InputError("this page can reach only its own server, " + own.text());
  return own;
}

struct Connection::Socket {
  val socket = vrclient::host().call<val>("connect", std::string(page_socket_path));
  Digest origin = origin_digest(vrclient::host()["origin"].as<std::string>());
};

Connection::Connection(const Address& /*address*/, const std::stop_token& /*stop*/)
    : socket_(std::make_unique<Socket>()) {}

Connection::~Connection() {
  socket_->socket.call<void>("close");
}

const Digest& Connection::fingerprint() const {
  return socket_->origin;
}

/// The browser has judged the certificate, and the page came with the same one.
bool Connection::vouched_for() const {
  return true;
}

void Connection::send(const std::string& text) {
  socket_->socket.call<void>("send", text);
}

std::optional<std::string> Connection::receive(std::chrono::milliseconds /*timeout*/) {
  const val message = socket_->socket.call<val>("receive");
  if (message.isString()) {
    has_received() = true;
    return message.as<std::string>();
  }
  if (socket_->socket["closed"].as<bool>()) throw ConnectionLost("the network is down, or the server is");
  return std::nullopt;
}

}  // namespace netcode
}  // namespace cuelock
