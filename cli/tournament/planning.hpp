#pragma once

#include "cli/tournament/desk.hpp"
#include "cli/tournament/plan_flags.hpp"

// The commands that make or change a plan.
namespace cuelock::cli {

struct PlanningOptions {
  ChangeOptions change;
  PlanFlags plan;
};

/// This and the next print the new tournament's number.
int run_tournament_create(const PlanningOptions& options);
/// Of the plan's flags, it takes only the start and its zone.
int run_tournament_repeat(const PlanningOptions& options);
int run_tournament_edit(const PlanningOptions& options);

}  // namespace cuelock::cli
