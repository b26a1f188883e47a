#include "netcode/protocol/talk.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "sim/formats/plain_text.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::netcode {

std::optional<std::string> chat_fault(const std::string& text) {
  if (auto fault = plain_text_fault(text, max_chat_characters)) return fault;
  return reason_fault(text);
}

Json VoicePacketForm::write(const VoicePacket& packet) {
  return hex(packet);
}

VoicePacket VoicePacketForm::read(const JsonReader& json) {
  VoicePacket packet(std::min(json.text().size() / 2, max_voice_packet_bytes));
  if (packet.empty() || !read_hex(json.text(), packet))
    json.fail("expected 1 to " + std::to_string(max_voice_packet_bytes) + " bytes, as pairs of hex digits");
  return packet;
}

}  // namespace cuelock::netcode
