#include <algorithm>

#include "analysis/drawing/cross_table.hpp"
#include "matchserver/web/shared_values.hpp"
#include "matchserver/web/tournament_values.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/standings.hpp"
#include "wording/game_words.hpp"
#include "wording/language.hpp"
#include "wording/tournament_words.hpp"

// Who is in a tournament, and where they stand.
namespace cuelock::matchserver::web {
namespace {

/// A class of the style sheet.
const char* prospect_class(Prospect prospect) {
  if (prospect == Prospect::none) return "";
  return prospect == Prospect::relegated ? "bad" : "good";
}

Values standing_row(const Tournament& tournament, const Standing& row) {
  const Entrant& entrant = tournament.entrants[row.entrant];
  const std::string note = wording::standing_note(tournament, row);
  const bool gone = entrant.banned || entrant.withdrawn;
  return {{"place", wording::place_words(row.place)},
          {"entrant", entrant_values(entrant)},
          {"team", entrant.team},
          {"team_query", query_encoded(entrant.team)},
          {"handicap", entrant.handicap != 0 ? Values(entrant.handicap) : nullptr},
          {"note", note.empty() ? nullptr : Values(note)},
          {"tone", gone || note.empty() ? "" : prospect_class(row.prospect)},
          {"seed", row.entrant + 1},
          {"wins", row.wins},
          {"losses", row.losses},
          {"tiebreak", wording::tiebreak_words(row.tiebreak)},
          {"racks_won", row.racks_won},
          {"racks_lost", row.racks_lost}};
}

Values standing_table(const Tournament& tournament, const std::vector<Standing>& rows) {
  const TournamentPlan& plan = tournament.head.plan;
  Values table = table_of(rows, [&](const Standing& row) { return standing_row(tournament, row); });
  if (table.is_null()) return table;
  table["frames"] = match_options_in(plan).sets > 1 ? "Sets" : capital(wording::frames_word(find_game(plan.game)));
  table["has_teams"] = plan.team_size() > 0;
  return table;
}

Values team_row(const TeamStanding& row) {
  // Before a tie has been played, the order is only that of the seeds.
  const Prospect prospect = row.won + row.drawn + row.lost > 0 ? row.prospect : Prospect::none;
  return {{"place", wording::place_words(row.place)},
          {"team", row.team},
          {"team_query", query_encoded(row.team)},
          {"note", prospect == Prospect::none ? nullptr : Values(wording::prospect_words(prospect))},
          {"tone", prospect_class(prospect)},
          {"won", row.won},
          {"drawn", row.drawn},
          {"lost", row.lost},
          {"points", row.points},
          {"matches_won", row.matches_won},
          {"matches_lost", row.matches_lost}};
}

Values entry_table(const TournamentPlan& plan, const char* heading, const std::vector<Entrant>& entrants) {
  int number = 0;
  Values table = table_of(entrants, [&](const Entrant& entrant) {
    return Values{{"number", ++number},
                  {"entrant", entrant_values(entrant)},
                  {"rating", rounded(entrant.rating)},
                  {"seed", entrant.seed ? std::to_string(*entrant.seed) : ""},
                  {"group", group_title(plan, entrant.group, wording::catalogue())},
                  {"team", entrant.team},
                  {"handicap", entrant.handicap},
                  {"checked_in", entrant.checked_in}};
  });
  const auto any = [&](auto has) { return std::ranges::any_of(entrants, has); };
  return {{"heading", heading},
          {"table", std::move(table)},
          {"has_seeds", any([](const Entrant& one) { return one.seed.has_value(); })},
          {"has_groups", any([](const Entrant& one) { return one.group > 0; })},
          {"has_teams", plan.team_size() > 0},
          {"has_handicaps", any([](const Entrant& one) { return one.handicap != 0; })},
          {"has_check_in", !plan.season}};
}

}  // namespace

Values entrant_values(const Entrant& entrant) {
  Values values = player_values(entrant.player);
  values["name"] = wording::entrant_words(entrant);
  return values;
}

Values entry_tables(const Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  Values tables;
  if (tournament.fixtures.empty()) tables.push_back(entry_table(plan, "Entries", tournament.entrants));
  if (!tournament.waiting_list.empty()) tables.push_back(entry_table(plan, "Waiting list", tournament.waiting_list));
  return tables;
}

Values group_table_values(const Tournament& tournament) {
  return table_of(group_tables(tournament), [&](const GroupTable& table) {
    Values players = standing_table(tournament, table.rows);
    players["has_tiebreak"] = true;
    const std::string title = group_title(tournament.head.plan, table.group, wording::catalogue());
    return Values{{"title", title.empty() ? nullptr : Values(title)},
                  {"teams", table_of(table.teams, team_row)},
                  {"players", std::move(players)}};
  });
}

Values team_standings(const Tournament& tournament, const std::string& team) {
  std::vector<Standing> rows;
  Values values;
  for (const GroupTable& table : group_tables(tournament)) {
    std::ranges::copy_if(table.rows, std::back_inserter(rows),
                         [&](const Standing& row) { return tournament.entrants[row.entrant].team == team; });
    if (const auto own = std::ranges::find(table.teams, team, &TeamStanding::team); own != table.teams.end())
      values["teams"]["rows"].push_back(team_row(*own));
  }
  values["players"] = standing_table(tournament, rows);
  return values;
}

Values result_grids(const Tournament& tournament) {
  Values grids;
  const std::vector<GroupTable> tables = group_tables(tournament);
  for (const analysis::DrawPart& part : analysis::draw_parts(tournament)) {
    const auto table = std::ranges::find(tables, part.group, &GroupTable::group);
    if (part.tree || table == tables.end()) continue;
    const analysis::CrossTable cross = analysis::cross_table(tournament, part, *table);
    Values grid{{"heading", part.group > 0 ? part.heading : "Results"},
                {"total_title", tournament.head.plan.team_size() > 0 ? "Points" : "Won"}};
    for (std::size_t index = 0; index < cross.rows.size(); ++index) {
      const analysis::CrossTable::Row& row = cross.rows[index];
      Values values{
          {"number", index + 1}, {"who", row.name}, {"total", row.total}, {"place", wording::place_words(row.place)}};
      for (std::size_t column = 0; column < cross.rows.size(); ++column)
        values["cells"].push_back({{"self", column == index}, {"legs", row.results[column]}});
      grid["rows"].push_back(std::move(values));
    }
    grids.push_back(std::move(grid));
  }
  return grids;
}

Values overall_standings(const Tournament& tournament) {
  const TournamentHead& head = tournament.head;
  if (tournament.fixtures.empty() || !ends_in_knockout(head.plan)) return nullptr;
  const auto delays_places = [&](const Fixture& one) { return !one.settled() && !is_elimination(tournament, one); };
  if (std::ranges::any_of(tournament.fixtures, delays_places)) return nullptr;
  std::vector<Standing> rows = standings(tournament);
  // Qualifying is in the groups' own tables.
  for (Standing& row : rows) row.prospect = Prospect::none;
  return standing_table(tournament, rows);
}

}  // namespace cuelock::matchserver::web
