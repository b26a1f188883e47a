#pragma once

#include <optional>
#include <vector>

#include "database/database.hpp"
#include "netcode/protocol/community.hpp"

namespace cuelock::matchserver {

/// What the server shows to anyone, from the database alone. A player also sees their own unranked matches. It throws
/// InputError if the database is damaged.
Result<netcode::Announcement, Refusal> look_up(database::Database& database, const msg::Look& look,
                                               const std::optional<AccountId>& viewer, std::int64_t unix_ms);

/// A damaged match is left out.
std::vector<Summary> summaries_of(database::Database& database, const std::vector<MatchId>& ids);

/// A page of them, without their tables.
msg::TournamentList tournament_list(database::Database& database, std::int64_t from, bool only_leagues);

}  // namespace cuelock::matchserver
