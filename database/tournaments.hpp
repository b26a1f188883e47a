#pragma once

#include <optional>
#include <vector>

#include "database/writes.hpp"

// They throw as the queries of queries.hpp do.
namespace cuelock::database {

/// A part of `commit`.
void store_tournament(Database& database, const TournamentChange& change);

std::optional<Tournament> read_tournament(Database& database, TournamentId id);
/// Those that are open or running, and then the rest; each newest first.
std::vector<TournamentHead> list_tournaments(Database& database, std::int64_t count);
/// Those that are open or running, or have finished since that time.
std::vector<TournamentId> current_tournaments(Database& database, std::int64_t since_ms);
/// The highest id that a tournament may have had, or 0.
TournamentId last_tournament(Database& database);

}  // namespace cuelock::database
