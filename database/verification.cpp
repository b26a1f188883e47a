#include "database/verification.hpp"

#include "database/queries.hpp"
#include "os/batch.hpp"

namespace cuelock::database {

void verify_matches(Database& database, MatchId last, const std::function<void(const VerifiedMatch&)>& take) {
  const PublicKey key = database.server_key();
  std::optional<MatchId> id;
  const auto read_next = [&]() -> std::optional<VerifiedMatch> {
    id = match_after(database, id);
    if (!id || *id > last) return std::nullopt;
    try {
      return VerifiedMatch{*id, read_match(database, *id)};
    } catch (const BadRow& bad) {
      return VerifiedMatch{.id = *id, .verdict = {.detail = bad.fault()}};
    }
  };
  const auto check = [&](VerifiedMatch& match) {
    if (match.replay) match.verdict = record::verify(*match.replay, key);
    return std::move(match);
  };
  os::ordered_map(read_next, check, take, {.pending_per_thread = 8});
}

}  // namespace cuelock::database
