#pragma once

#include <functional>
#include <optional>

#include "database/database.hpp"
#include "record/verify.hpp"

namespace cuelock::database {

struct VerifiedMatch {
  MatchId id = 0;
  std::optional<Replay> replay;  ///< Empty if its rows do not hold a record. The verdict then says why.
  record::Verdict verdict;
};

/// Verifies the matches up to `last` on all cores, with a few in memory at a time, and gives each to `take` in order.
void verify_matches(Database& database, MatchId last, const std::function<void(const VerifiedMatch&)>& take);

struct LedgerVerdict {
  std::int64_t changes = 0;          ///< The rows that hold.
  std::optional<std::string> fault;  ///< The first. Every later rating depends on it.
};

/// Works every rating out again from the matches, rulings and bans, and compares the ledger and the ladders with that.
LedgerVerdict verify_ratings(Database& database);

/// One line for each run of matches that should be in the database and are not.
std::vector<std::string> missing_matches(Database& database);

}  // namespace cuelock::database
