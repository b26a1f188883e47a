#pragma once

#include <string>

#include "sim/league/tournament.hpp"

namespace cuelock::wording {

/// "single elimination".
std::string format_title(Format format);
/// "Round 2", "Semi-finals", "Losers' round 3".
std::string round_words(const Tournament& tournament, const Fixture& fixture);
/// Where a fixture stands, in a few words: "Stalled: waiting for Red".
std::string fixture_words(const Tournament& tournament, const Fixture& fixture);
/// "1 player", "8 players".
std::string player_count(int players);

}  // namespace cuelock::wording
