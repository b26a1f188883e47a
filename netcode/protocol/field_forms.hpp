#pragma once

#include <string>

#include "netcode/protocol/presence.hpp"
#include "sim/formats/record_json.hpp"

// For the fields of messages that have a limit of their own, or whose JSON does not follow from their type.
namespace cuelock::netcode {

std::string read_game_name(const JsonReader& json);
/// Why the server refused something, in words for a player.
std::string read_explanation(const JsonReader& json);
Seat read_seat_number(const JsonReader& json);

/// A code that this program does not know is read as `other`, so that a newer server may add codes.
struct RefusalCodeForm {
  static Json write(RefusalCode code);
  static RefusalCode read(const JsonReader& json);
};

/// Hex digits.
struct PackedTraceForm {
  static Json write(const PackedTrace& trace);
  static PackedTrace read(const JsonReader& json);
};

/// Six whole numbers, in `pose_steps`: the tip, and then the axis.
struct CueLineForm {
  static Json write(const CueLine& cue);
  static CueLine read(const JsonReader& json);
};

/// Seven whole numbers, in `pose_steps`: the position, and then the quaternion.
struct HeadPoseForm {
  static Json write(const HeadPose& head);
  static HeadPose read(const JsonReader& json);
};

}  // namespace cuelock::netcode
