#include "netcode/client/server_channel.hpp"

#include <utility>

#include "netcode/client/server_fault.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::netcode {

void require_same_version(const std::string& what, int theirs, int ours) {
  if (theirs == ours) return;
  throw ServerFault("the server has " + what + " " + std::to_string(theirs) + " and this program has " +
                    std::to_string(ours) + (theirs > ours ? ": update this program" : ": the server needs an update"));
}

ServerChannel::ServerChannel(const Digest& certificate, std::int64_t now_ms) : certificate_(certificate), open_(true) {
  note_answer(now_ms);
}

bool ServerChannel::take_hello(const msg::Hello& hello) {
  if (server_key_) return false;
  require_same_version("protocol version", hello.protocol, protocol_version);
  require_same_version("physics revision", hello.physics_revision, physics_revision);
  server_key_ = hello.server_key;
  return true;
}

void ServerChannel::log_in(const msg::Hello& hello, const Profile& profile) {
  if (!open_) return;
  outgoing_.push_back(
      encode(msg::Login{.physics_revision = physics_revision,
                        .name = profile.name,
                        .bot = profile.input == InputKind::bot,
                        .key = profile.key.public_key(),
                        .signature = profile.key.sign(record::login_bytes(hello.server_key, certificate_, hello.nonce)),
                        .input = profile.input,
                        .hidden_rack = true,
                        .ready_check = profile.ready_check,
                        .people = profile.people}));
}

bool ServerChannel::take_welcome() {
  return !std::exchange(logged_in_, true);
}

void ServerChannel::require_this_server(const Header& header) const {
  if (header.server_key != server_key_) throw ServerFault("the server sent another server's match");
}

void ServerChannel::send(const ClientMessage& message) {
  if (logged_in_) outgoing_.push_back(encode(message));
}

std::vector<std::string> ServerChannel::take_outgoing() {
  return std::exchange(outgoing_, {});
}

}  // namespace cuelock::netcode
