#pragma once

#include <string>

#include "matchserver/service_settings.hpp"
#include "sim/league/tournament.hpp"

// What a tournament's matches are played on.
namespace cuelock::matchserver {

/// With its table fixed, which is the server's unless the plan has its own. The server must offer the plan's game.
TournamentPlan with_table(TournamentPlan plan, const ServiceSettings& settings);

/// Why this server can run no tournament to that plan, or nothing.
std::optional<Refusal> setup_fault(const TournamentPlan& plan, const ServiceSettings& settings);

/// The first state of one of the tournament's matches. It has the frozen table, and today's physics and rules whatever
/// revisions the tournament recorded, so that a tournament goes on after an upgrade.
Result<MatchState, std::string> tournament_match_start(const TournamentHead& head, const MatchOptions& options);

}  // namespace cuelock::matchserver
