#pragma once

#include <stdexcept>

#include "netcode/protocol/messages.hpp"
#include "sim/input_error.hpp"

namespace cuelock::netcode {

/// The server refused us, or broke the protocol. Connecting again would not help.
class ServerFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  explicit ServerFault(const Refusal& refusal) : std::runtime_error("the server refused: " + refusal.reason) {}
};

/// A malformed message is the server's fault, and not bad input of the user's.
inline std::optional<ServerMessage> decode_from_server(std::string_view text) {
  try {
    return decode_server_message(text);
  } catch (const InputError& error) {
    throw ServerFault(std::string("the server sent a malformed message: ") + error.what());
  }
}

}  // namespace cuelock::netcode
