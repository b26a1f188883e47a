#pragma once

#include <optional>
#include <vector>

#include "database/writes.hpp"

// Queries about accounts and ratings. They throw as those of queries.hpp do.
namespace cuelock::database {

std::vector<Account> read_accounts(Database& database);
/// Without its keys.
std::optional<Account> read_account(Database& database, const AccountId& account);

/// Those that are held now.
std::vector<RoleChange> read_roles(Database& database);
std::vector<BlockChange> read_blocks(Database& database);
std::vector<Desertion> read_desertions(Database& database, std::int64_t since_ms);
std::vector<AuditLine> read_audit(Database& database);

/// The last change for each account and game.
std::vector<RatingChange> latest_ratings(Database& database);
/// By seat: two for a finished ranked match, then two for each of a referee's corrections.
std::vector<RatingChange> ratings_of(Database& database, MatchId match);
std::vector<RatingChange> read_refunds(Database& database);

/// What a match has cost a player, after every correction and refund.
struct Loss {
  MatchId match = 0;
  AccountId account{};
  std::string game;
  double points = 0;
};
std::vector<Loss> losses_to(Database& database, const AccountId& account);

struct LadderRow {
  PlayerTag player;
  Rating rating;
  std::int64_t time_ms = 0;  ///< Of its last change.
  int matches = 0;
};
/// The active accounts, best first.
std::vector<LadderRow> read_ladder(Database& database, const std::string& game);
/// Those at which it has a rating, the most played first.
std::vector<std::string> games_of(Database& database, const AccountId& account);

}  // namespace cuelock::database
