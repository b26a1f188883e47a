#pragma once

#include <optional>
#include <string>
#include <vector>

#include "database/database.hpp"
#include "sim/league/ladder.hpp"

// Queries for finding the account that a list of players means. They throw as those of queries.hpp do.
namespace cuelock::database {

struct HeldName {
  PlayerTag player;
  std::string former;  ///< A name that the player has given up and still holds. Empty in the row for today's name.
  bool banned = false;
};

/// Every name that an account holds, in no order. An anonymised account holds none.
std::vector<HeldName> read_held_names(Database& database);

std::optional<AccountId> read_key_owner(Database& database, const PublicKey& key);

}  // namespace cuelock::database
