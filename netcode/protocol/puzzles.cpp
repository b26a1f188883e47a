#include "netcode/protocol/puzzles.hpp"

namespace cuelock::netcode {

void KnownPuzzles::take(const PuzzleNews& news) {
  ++answers;
  if (const auto* held = std::get_if<msg::PuzzleList>(&news)) list = *held;
  if (const auto* held = std::get_if<msg::PuzzlePage>(&news)) page = *held;
  if (const auto* held = std::get_if<msg::PuzzleTry>(&news)) dealt = *held;
  if (const auto* held = std::get_if<msg::PuzzleVerdict>(&news)) verdict = *held;
  if (const auto* held = std::get_if<msg::RatingsOverTime>(&news)) ratings = *held;
}

}  // namespace cuelock::netcode
