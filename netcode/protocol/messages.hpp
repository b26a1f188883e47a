#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "netcode/protocol/community.hpp"
#include "netcode/protocol/match_messages.hpp"

// Every message of docs/reference/protocol.md. To add one, write its struct and its `each_field` in one of the two
// headers above, and name it in one list: ClientMessage or ServerMessage here, or Request or Announcement in
// community.hpp.
namespace cuelock::netcode {

constexpr std::size_t max_client_message_bytes = std::size_t{16} << 10U;
constexpr std::size_t max_server_message_bytes = std::size_t{1} << 20U;

using ClientMessage = std::variant<msg::Login, msg::Queue, msg::Act, msg::Report, msg::Sync, msg::RaiseFlag, msg::Rule,
                                   msg::Find, msg::Fetch, msg::Trace, msg::Pose, msg::Rematch, Request>;
using ServerMessage =
    std::variant<msg::Hello, msg::Welcome, msg::Queued, msg::Match, msg::Log, msg::Restore, msg::Noted, msg::Found,
                 msg::Record, msg::Refused, msg::Traced, msg::Pose, msg::RematchNews, Announcement>;

std::string encode(const ClientMessage& message);
std::string encode(const ServerMessage& message);

/// Both throw InputError, which names the field. Unknown keys are ignored.
ClientMessage decode_client_message(std::string_view text);
/// Empty for a type that this program does not know.
std::optional<ServerMessage> decode_server_message(std::string_view text);

}  // namespace cuelock::netcode
