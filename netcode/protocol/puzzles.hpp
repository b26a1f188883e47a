#pragma once

#include <string_view>
#include <variant>

#include "sim/formats/field_list.hpp"

namespace cuelock::netcode {
namespace msg {

struct AskPuzzle {
  static constexpr std::string_view type = "ask_puzzle";
};
void each_field(Like<AskPuzzle> auto& /*ask*/, auto /*field*/) {}

struct PuzzlePage {
  static constexpr std::string_view type = "puzzle";
};
void each_field(Like<PuzzlePage> auto& /*page*/, auto /*field*/) {}

}  // namespace msg

using PuzzleRequest = std::variant<msg::AskPuzzle>;
using PuzzleNews = std::variant<msg::PuzzlePage>;

/// The latest that a server has told a player of its puzzles.
struct KnownPuzzles {
  void take(const PuzzleNews& /*news*/) {}
};

}  // namespace cuelock::netcode
