#pragma once

#include <string>

#include "netcode/protocol/community.hpp"
#include "sim/match/state.hpp"

namespace cuelock::matchserver {

/// The match on a host's own table, or why there can be none. A few of the hardest breaks are tried on the table, and
/// it is refused if one costs the server too much or keeps the players waiting. The trial's own cost is bounded too.
Result<MatchState, std::string> match_on_own_table(const Game& game, const netcode::OwnTable& table,
                                                   const MatchOptions& options);

}  // namespace cuelock::matchserver
