#pragma once

#include <optional>
#include <string>
#include <vector>

#include "database/database.hpp"
#include "sim/league/ladder.hpp"

// Queries about the ranked matches that have ended, which anyone may see. A winner is as any referee has left it. They
// throw as those of queries.hpp do.
namespace cuelock::database {

/// A match must meet every condition that is given.
struct EndedFilter {
  std::optional<AccountId> player;
  std::optional<AccountId> opponent;  ///< Only with a player, as is the next.
  std::optional<bool> won;
  std::optional<std::string> game;
  std::optional<std::int64_t> since_ms;
  std::optional<std::int64_t> before_ms;
  bool refereed = false;  ///< It has a flag or a ruling.
};

/// Newest first: those before that id, or the latest if it is 0.
std::vector<MatchId> ended_matches(Database& database, const EndedFilter& filter, MatchId before, std::int64_t count);

/// How a player has done against one opponent at one game. A match with no winner is left out.
struct OpponentRecord {
  PlayerTag opponent;
  bool closed = false;  ///< The opponent's account is anonymised.
  std::string game;
  int won = 0;
  int lost = 0;
};

/// Over the player's latest `count` ranked matches: against anyone, or against one opponent.
std::vector<OpponentRecord> records_of(Database& database, const AccountId& player,
                                       const std::optional<AccountId>& opponent, std::int64_t count);

}  // namespace cuelock::database
