#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/league/tournament.hpp"

namespace cuelock::analysis {

/// An iCalendar file (RFC 5545) with the tournament's start and a league's windows and agreed times. With a `player`,
/// it has one event for each of that player's matches: its window, until a time is agreed. An event keeps its UID when
/// it moves, and the server's key tells one server's events from another's.
std::string tournament_calendar(const Tournament& tournament, const PublicKey& server_key, std::int64_t now_ms,
                                const std::optional<AccountId>& player = {});

}  // namespace cuelock::analysis
