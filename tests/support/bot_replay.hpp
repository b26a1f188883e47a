#pragma once

#include "record/selfplay.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock::test {

/// A match between two bots, on the game's own table.
inline Replay bot_replay(std::string_view game, std::string_view first, std::string_view second, int race_to,
                         std::uint64_t seed, Effort effort = Effort::full) {
  const Game& rules = *find_game(game);
  return record::selfplay(*start_match(rules, preset_table(rules.default_table()), {.race_to = race_to}),
                          *find_character(first), *find_character(second), seed, effort);
}

}  // namespace cuelock::test
