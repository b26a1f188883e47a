#pragma once

#include <string>

#include "sim/league/tournament.hpp"

// Rounds as they are typed, in any letter case and with spaces or hyphens. A bad name throws InputError.
namespace cuelock::cli {

/// As a RoundOptions counts it: "2", "round-2", "groups", "last-16", "quarter-finals", "semi-finals" or "final".
int planned_round_named(const TournamentPlan& plan, const std::string& text);

/// One of the draw's rounds, by its title or by its number in the first stage.
RoundId drawn_round_named(const Tournament& tournament, const std::string& text);

}  // namespace cuelock::cli
