#pragma once

#include <optional>
#include <vector>

#include "database/writes.hpp"

// Queries about ratings. They throw as those of queries.hpp do.
namespace cuelock::database {

/// The last change for each account and game.
std::vector<RatingChange> latest_ratings(Database& database);
/// By seat: two for a finished ranked match, then two for each of a referee's corrections.
std::vector<RatingChange> ratings_of(Database& database, MatchId match);
/// Empty for a player who has none at that game.
std::optional<Rating> current_rating(Database& database, const AccountId& account, const std::string& game);
/// Every change of a player's rating at a game, oldest first.
std::vector<RatingChange> rating_history(Database& database, const AccountId& account, const std::string& game);
/// The results behind a player's rating, as they stand now, oldest first.
std::vector<record::PastResult> read_results(Database& database, const AccountId& account, const std::string& game);
/// Those whose rows of the ladder an earlier release wrote.
std::vector<record::RatingLedger::PlayerAtGame> uncounted_ladder_rows(Database& database);

struct LadderRow {
  PlayerTag player;
  Rating rating;
  std::int64_t time_ms = 0;  ///< Of its last change.
  record::LadderCounts counts;
};
/// The active people, or the active bots, who have a match that counts. Best first.
std::vector<LadderRow> read_ladder(Database& database, const std::string& game, bool bots);
/// Those at which it has a rating, the most played first.
std::vector<std::string> games_of(Database& database, const AccountId& account);

}  // namespace cuelock::database
