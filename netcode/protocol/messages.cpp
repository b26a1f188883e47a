#include "netcode/protocol/messages.hpp"

#include <utility>

#include "sim/formats/league_fields.hpp"

namespace cuelock::netcode {
namespace {

template <class Message>
std::string message_text(const Message& message) {
  Json json = FieldWriter::empty_object();
  json["type"] = Message::type;
  each_field(message, FieldWriter(json));
  return json.dump();
}

template <class... Messages>
std::string message_text(const std::variant<Messages...>& message) {
  return std::visit([](const auto& held) { return message_text(held); }, message);
}

template <class... Messages>
bool read_message(const JsonReader& json, std::string_view type, std::variant<Messages...>& message);

/// Reads a `Message` into `list` if that is its type. `Message` may itself be a list, as Request is.
template <class Message, class List>
bool read_if_of_type(const JsonReader& json, std::string_view type, List& list) {
  if constexpr (requires { Message::type; }) {
    if (type != Message::type) return false;
    read_value(json, list.template emplace<Message>());
    return true;
  } else {
    return read_message(json, type, list.template emplace<Message>());
  }
}

/// False if none of these messages has that type.
template <class... Messages>
bool read_message(const JsonReader& json, std::string_view type, std::variant<Messages...>& message) {
  return (read_if_of_type<Messages>(json, type, message) || ...);
}

}  // namespace

std::string encode(const ClientMessage& message) {
  return message_text(message);
}

std::string encode(const ServerMessage& message) {
  return message_text(message);
}

std::string announcement_text(const Announcement& announcement) {
  return message_text(announcement);
}

ClientMessage decode_client_message(std::string_view text) {
  return from_json_text(text, "", [](const JsonReader& json) {
    const JsonReader type = json["type"];
    ClientMessage message;
    if (!read_message(json, type.text(), message)) type.fail("there is no message " + in_quotes(type.text()));
    return message;
  });
}

std::optional<ServerMessage> decode_server_message(std::string_view text) {
  return from_json_text(text, "", [](const JsonReader& json) {
    const JsonReader type = json["type"];
    ServerMessage message;
    return read_message(json, type.text(), message) ? std::optional(std::move(message)) : std::nullopt;
  });
}

}  // namespace cuelock::netcode
