#pragma once

#include <string>

#include "sim/match/record.hpp"

// What a referee or a player reads before giving a ruling or raising a flag.
namespace cuelock::wording {

/// "Award the match to Red".
std::string ruling_order_words(const RefereeRuling& ruling, const Replay& match);

/// Who can read the reason of a ruling on that match.
std::string ruling_readers_words(const Header& match);
/// Who can read a flag's words, and who can see that there is a flag.
std::string flag_readers_words(const Header& match);

}  // namespace cuelock::wording
