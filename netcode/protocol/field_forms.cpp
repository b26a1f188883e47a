#include "netcode/protocol/field_forms.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>

#include <nlohmann/json.hpp>

#include "sim/math/hex.hpp"

namespace cuelock::netcode {
namespace {

constexpr std::size_t max_game_name_characters = 40;
constexpr std::size_t max_code_characters = 40;
constexpr std::size_t max_explanation_characters = 4000;

Json pose_numbers(std::initializer_list<double> numbers) {
  Json json = Json::array();
  for (const double number : numbers) json.push_back(std::llround(number * pose_steps));
  return json;
}

template <std::size_t Count>
std::array<double, Count> read_pose_numbers(const JsonReader& json) {
  std::array<double, Count> numbers{};
  for (std::size_t index = 0; const JsonReader& item : json.items(Count, Count)) {
    numbers[index++] = item.int32() / pose_steps;
  }
  return numbers;
}

}  // namespace

std::string read_game_name(const JsonReader& json) {
  return read_plain_text(json, max_game_name_characters);
}

std::string read_explanation(const JsonReader& json) {
  return read_plain_text(json, max_explanation_characters);
}

Seat read_seat_number(const JsonReader& json) {
  return static_cast<Seat>(json.integer(0, 1));
}

Json RefusalCodeForm::write(RefusalCode code) {
  return name(code);
}

RefusalCode RefusalCodeForm::read(const JsonReader& json) {
  const auto* found = std::ranges::find(refusal_code_names, read_plain_text(json, max_code_characters));
  if (found == refusal_code_names.end()) return RefusalCode::other;
  return static_cast<RefusalCode>(found - refusal_code_names.begin());
}

Json PackedTraceForm::write(const PackedTrace& trace) {
  return hex(trace);
}

PackedTrace PackedTraceForm::read(const JsonReader& json) {
  return read_packed_trace(json);
}

Json CueLineForm::write(const CueLine& cue) {
  return pose_numbers({cue.tip.x, cue.tip.y, cue.tip.z, cue.axis.x, cue.axis.y, cue.axis.z});
}

CueLine CueLineForm::read(const JsonReader& json) {
  const auto n = read_pose_numbers<6>(json);
  return {{n[0], n[1], n[2]}, {n[3], n[4], n[5]}};
}

Json HeadPoseForm::write(const HeadPose& head) {
  const auto& [position, attitude] = head;
  return pose_numbers({position.x, position.y, position.z, attitude.x, attitude.y, attitude.z, attitude.w});
}

HeadPose HeadPoseForm::read(const JsonReader& json) {
  const auto n = read_pose_numbers<7>(json);
  return {{n[0], n[1], n[2]}, {n[3], n[4], n[5], n[6]}};
}

}  // namespace cuelock::netcode
