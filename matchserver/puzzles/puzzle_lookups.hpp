#pragma once

#include "database/database.hpp"
#include "netcode/protocol/community.hpp"

// What a player, or with none anybody, may read of the puzzles. Any thread may ask.
namespace cuelock::matchserver {

msg::PuzzleList puzzle_list(database::Database& database, const std::optional<AccountId>& player,
                            std::optional<record::PuzzleId> before, std::int64_t unix_ms);

std::optional<msg::PuzzlePage> puzzle_page(database::Database& database, const std::optional<AccountId>& player,
                                           record::PuzzleId id, std::int64_t unix_ms);

}  // namespace cuelock::matchserver
