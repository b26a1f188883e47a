#pragma once

#include <ostream>
#include <string>

#include "sim/league/tournament.hpp"

// A tournament as a terminal shows it. Times are in the reader's own zone.
namespace cuelock::cli {

/// "1  Club Open: 9-ball, single elimination, 8 entered, open".
std::string head_line(const TournamentHead& head);
/// Without its number, its time and its author.
std::string step_line(const TrailStep& step);

void print_plan(const TournamentPlan& plan, std::ostream& out);
/// It prints nothing if there are none.
void print_entries(const char* title, const std::vector<Entrant>& entries, const TournamentPlan& plan,
                   std::ostream& out);
/// The plan and the news, and then the entries, or the draw and its tables.
void print_tournament(const Tournament& tournament, std::ostream& out);

}  // namespace cuelock::cli
