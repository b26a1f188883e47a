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

}  // namespace cuelock::database
