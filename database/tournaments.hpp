#pragma once

#include <optional>
#include <vector>

#include "database/writes.hpp"

// They throw as the queries of queries.hpp do.
namespace cuelock::database {

/// A part of `commit`.
void store_tournament(Database& database, const TournamentChange& change);

/// Its co-organisers have no names.
std::optional<TournamentHead> read_tournament_head(Database& database, TournamentId id);

/// The steps of the trail that are read with a tournament.
constexpr int trail_page = 100;

/// Its trail has the latest steps or, with `before_step`, those before that one.
std::optional<Tournament> read_tournament(Database& database, TournamentId id, std::int64_t before_step = 0);
/// Those that are open or running, and then the rest; each newest first. It skips the first `from`.
std::vector<TournamentHead> list_tournaments(Database& database, std::int64_t count, std::int64_t from = 0,
                                             bool only_leagues = false);
/// The latest that the player has entered, newest first.
std::vector<TournamentHead> tournaments_of(Database& database, const AccountId& account, std::int64_t count);
/// The edition or season that it follows.
std::optional<TournamentId> previous_edition(Database& database, TournamentId id);
/// Of the steps that can still be undone, oldest first.
std::vector<UndoRecord> read_undo_records(Database& database, TournamentId id);
/// The tournament that has the match in its draw, or has set it aside.
std::optional<TournamentId> tournament_of_match(Database& database, MatchId match);
/// Its matches that are set aside and not void, or that the server has voided and are in the draw again.
std::vector<MatchId> unsettled_matches(Database& database, TournamentId id);
/// Those that are open or running, have ended since that time, or have a match that is live or disputed.
std::vector<TournamentId> current_tournaments(Database& database, std::int64_t since_ms);
/// The highest id that a tournament may have had, or 0.
TournamentId last_tournament(Database& database);

}  // namespace cuelock::database
