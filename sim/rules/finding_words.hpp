#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "sim/rules/game.hpp"

// Fills the templates of finding_kinds.hpp. Records and wording/ both use this, so each sentence exists once.
namespace cuelock {

/// By seat.
using PlayerNames = std::array<std::string, 2>;

/// What the slots need besides the findings themselves.
struct FindingContext {
  const Game* game = nullptr;  ///< It may be null if the findings concern no balls.
  Seat player = 0;
  const PlayerNames* names = nullptr;  ///< With none, the words are the record's: "the player", "the opponent".
  std::string_view grounds;            ///< What a human referee wrote.
  const Catalogue& catalogue = english();
};

/// The findings as sentences or, if they are labels, as one line of the scoreboard.
std::string finding_words(std::span<const Finding> findings, const FindingContext& context);

/// Sets `ruling.reason` from the findings.
void write_reason(const Game& game, Ruling& ruling, std::string_view grounds = {});

/// "rack", "frame" or "game", in the form that goes with `count`. A game that is not known has racks.
std::string_view frame_noun(const Game* game, int count, const Catalogue& catalogue);

/// "1:05" for 65.
std::string minutes_and_seconds(long long seconds);

}  // namespace cuelock
