#pragma once

#include <optional>
#include <span>

#include "analysis/drawing/bracket_values.hpp"
#include "matchserver/web/page_request.hpp"

// The values of the parts of a tournament's pages. Each is null if there is nothing to show.
namespace cuelock::matchserver::web {

/// For heading.html: its name, game, format, status, start and outcome, and the ways to its other pages.
Values heading_values(const PageRequest& request, const Tournament& tournament);
/// A line that goes with a link to it.
std::string tournament_description(const Tournament& tournament);
/// For facts.html: the plan, and who runs it.
Values fact_rows(database::Database& database, const Tournament& tournament);
/// Newest first.
Values announcement_rows(const Tournament& tournament, std::size_t most_shown);
/// For trail_list.html, newest first.
Values trail_rows(std::span<const TrailStep> steps);

/// For entry_table.html: the entries before the start, and the waiting list.
Values entry_tables(const Tournament& tournament);
/// For standing_table.html: each group's table, and the places over all stages if those tables do not give them.
Values group_table_values(const Tournament& tournament);
Values overall_standings(const Tournament& tournament);
/// The same for one team's players.
Values team_standings(const Tournament& tournament, const std::string& team);
/// For results_grid.html: each round robin's results, with a row and a column for each player or team.
Values result_grids(const Tournament& tournament);

/// For parts/entrant.html.
Values entrant_values(const Entrant& entrant);
/// For bracket.html: the trees of an elimination.
Values tree_values(const Tournament& tournament, analysis::BracketStyles& styles);
/// For fixture_list.html: the fixtures that are called or live.
Values current_fixtures(const Tournament& tournament);
/// The same for all that any of these entrants has.
Values fixtures_of_entrants(const Tournament& tournament, const std::vector<int>& entrants);
/// The same for the last few that have been played.
Values latest_results(const Tournament& tournament, std::size_t count);
/// The same for the results that are no longer in the draw.
Values set_aside_fixtures(const Tournament& tournament);
/// For rounds.html: a round robin's or a Swiss's fixtures by round. For a league, or if they are many, it gives one
/// round: the one that is `asked` for, or the one that is being played.
Values round_lists(const Tournament& tournament, std::optional<std::int64_t> asked);

}  // namespace cuelock::matchserver::web
