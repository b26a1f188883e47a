#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "netcode/protocol/field_forms.hpp"
#include "sim/formats/field_list.hpp"
#include "sim/match/record.hpp"

// The messages of docs/reference/protocol.md for chat and voice between a match's two players.
namespace cuelock::netcode {

constexpr std::size_t max_chat_characters = 200;
constexpr std::array<std::string_view, 8> quick_phrases{"Hello!",  "Good luck!", "Good shot!", "Unlucky.",
                                                        "Thanks.", "Sorry!",     "Good game!", "One moment."};
/// Why that cannot be a line of chat, or nothing.
std::optional<std::string> chat_fault(const std::string& text);

/// One Opus packet, which holds `voice_packet_ms` of one channel.
using VoicePacket = std::vector<std::uint8_t>;
constexpr std::int64_t voice_packet_ms = 20;
constexpr std::size_t max_voice_packet_bytes = 200;

/// Hex digits.
struct VoicePacketForm {
  static Json write(const VoicePacket& packet);
  static VoicePacket read(const JsonReader& json);
};

struct ChatLine {
  Seat seat = 0;
  std::string text;
  bool operator==(const ChatLine&) const = default;
};
void each_field(Like<ChatLine> auto& line, auto field) {
  field("seat", line.seat, read_seat_number);
  field("text", line.text);
}

namespace msg {

struct Say {
  static constexpr std::string_view type = "say";
  MatchId match = 0;
  std::string text;
};
void each_field(Like<Say> auto& say, auto field) {
  field("match", say.match);
  field("text", say.text);
}

/// Goes to both players.
struct Said {
  static constexpr std::string_view type = "said";
  MatchId match = 0;
  ChatLine line;
};
void each_field(Like<Said> auto& said, auto field) {
  field("match", said.match);
  each_field(said.line, field);
}

struct SwitchVoice {
  static constexpr std::string_view type = "switch_voice";
  MatchId match = 0;
  bool on = false;
};
void each_field(Like<SwitchVoice> auto& request, auto field) {
  field("match", request.match);
  field("on", request.on);
}

/// How talk stands in a match, for one of its players.
struct Talk {
  static constexpr std::string_view type = "talk";
  MatchId match = 0;
  bool open = true;
  bool readable = false;  ///< The opponent's program shows chat.
  bool own_voice = false;
  bool other_voice = false;
  std::optional<std::vector<ChatLine>> lines;  ///< All that has been said, for a player who has just logged in.
};
void each_field(Like<Talk> auto& talk, auto field) {
  field("match", talk.match);
  field("open", talk.open);
  field("readable", talk.readable);
  field("own_voice", talk.own_voice);
  field("other_voice", talk.other_voice);
  field("lines", talk.lines);
}

/// Goes to the server, and from it to the opponent.
struct Voice {
  static constexpr std::string_view type = "voice";
  MatchId match = 0;
  VoicePacket opus;
};
void each_field(Like<Voice> auto& voice, auto field) {
  field("match", voice.match);
  field("opus", voice.opus, VoicePacketForm{});
}

}  // namespace msg
}  // namespace cuelock::netcode
