#pragma once

#include <optional>
#include <string>

#include "sim/league/tournament.hpp"

namespace cuelock {

/// Why the tournament, as it stands, cannot take that plan; or nothing.
std::optional<std::string> plan_change_fault(const Tournament& tournament, const TournamentPlan& plan);

/// What differs, for the audit trail: "races from 2 to 3, the table". Empty if nothing does.
std::string plan_changes(const TournamentPlan& before, const TournamentPlan& after);

}  // namespace cuelock
