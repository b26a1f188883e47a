// A tournament's rounds, players and tables.
#include <algorithm>

#include <fmt/format.h>

#include "sim/league/rounds.hpp"
#include "vrclient/menu/tournament_rows.hpp"
#include "wording/game_words.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

RoundId round_of(const Fixture& fixture) {
  return {fixture.section, fixture.round};
}

/// The first that has a match to settle, or else the last that somebody won: a second final may not have been needed.
int current_round(const TournamentView& view) {
  RoundId round = view.rounds.front();
  for (const Fixture& fixture : view.tournament.fixtures) {
    if (fixture.winner || !fixture.settled()) round = round_of(fixture);
    if (!fixture.settled()) break;
  }
  return static_cast<int>(std::ranges::find(view.rounds, round) - view.rounds.begin());
}

std::string round_note(const Tournament& tournament, RoundId round, const std::vector<const Fixture*>& shown) {
  if (tournament.head.status == TournamentStatus::running && is_held(tournament.head, round))
    return "The organiser is holding this round.";
  if (shown.empty()) {
    const bool unpaired =
        tournament.head.plan.format == Format::swiss && tournament.head.status == TournamentStatus::running;
    return unpaired ? "It is paired when the round before it ends." : "It has no match.";
  }
  if (const std::optional<PlayingWindow> window = window_of(tournament, {.round = round.round}))
    return "From " + time_words(window->opens_ms) + "\nto " + time_words(window->closes_ms);
  return "Choose a match that has been played or begun, to watch it.";
}

Row entrant_row(Menu& menu, const Entrant& entrant, const std::string& prefix, std::string value, std::string detail) {
  Row row = explained(player_row(menu, entrant.player, "", std::move(value)), std::move(detail));
  row.label = prefix + entry_words(entrant);
  return row;
}

Row entry_row(Menu& menu, const Tournament& tournament, const Entrant& entrant, const std::string& prefix) {
  const TournamentHead& head = tournament.head;
  std::string state = head.status == TournamentStatus::open && entrant.checked_in ? "checked in" : "";
  if (entrant.withdrawn) state = "withdrawn";
  if (entrant.banned) state = "banned";
  return entrant_row(menu, entrant, prefix, dotted({state, fmt::format("{:.0f}", entrant.rating)}),
                     dotted({entrant.team, group_title(head.plan, entrant.group),
                             entrant.seed ? fmt::format("Seed {}", *entrant.seed) : "",
                             entrant.handicap != 0 ? fmt::format("Handicap {:+}", entrant.handicap) : ""}));
}

std::string place_prefix(int place) {
  return wording::place_words(place) + (place > 0 ? ".  " : "   ");
}

Row standing_row(Menu& menu, const Tournament& tournament, const Standing& row, bool with_tiebreak) {
  const Entrant& entrant = tournament.entrants[row.entrant];
  const std::string frames = wording::frames_word(find_game(tournament.head.plan.game));
  return entrant_row(menu, entrant, place_prefix(row.place), wording::standing_note(tournament, row),
                     dotted({entrant.team, fmt::format("Won {}, lost {}", row.wins, row.losses),
                             fmt::format("{} {}–{}", frames, row.racks_won, row.racks_lost),
                             with_tiebreak ? "tie-break " + wording::tiebreak_words(row.tiebreak) : ""}));
}

Row team_row(const TournamentView& view, const TeamStanding& team) {
  const bool has_played = team.matches_won + team.matches_lost > 0;
  const bool mine = view.me && view.tournament.entrants[*view.me].team == team.team;
  return {.label = place_prefix(team.place) + team.team + (mine ? " (your team)" : ""),
          .value = dotted({has_played ? wording::prospect_words(team.prospect) : "",
                           fmt::format("{} point{}", team.points, team.points == 1 ? "" : "s")}),
          .detail = fmt::format("Ties won {}, drawn {}, lost {} · matches {}–{}", team.won, team.drawn, team.lost,
                                team.matches_won, team.matches_lost)};
}

}  // namespace

Page draw(Menu& menu, const TournamentView& view) {
  if (view.rounds.empty()) return {"The draw", "It is made at the start."};
  const Tournament& tournament = view.tournament;
  // It is kept, so that the page does not turn by itself.
  const int item = std::min(menu.top().item.value_or(current_round(view)), static_cast<int>(view.rounds.size()) - 1);
  menu.top().item = item;
  const RoundId round = view.rounds[item];
  std::vector<const Fixture*> shown;
  for (const Fixture& fixture : tournament.fixtures) {
    if (round_of(fixture) == round && (fixture.state != FixtureState::bye || fixture.winner)) shown.push_back(&fixture);
  }
  Page page{"The draw", "", {item_row("Round", menu, round_title(tournament, round), item, view.rounds.size())}};
  add_list(page, menu, shown.size(), 5,
           [&](std::size_t index) { return fixture_row(menu, tournament, *shown[index]); });
  page.footnote = round_note(tournament, round, shown);
  return page;
}

Page entrants(Menu& menu, const TournamentView& view) {
  const std::vector<Entrant>& all = view.tournament.entrants;
  Page page{"Players", all.empty() ? "Nobody has entered yet." : ""};
  if (!view.tournament.waiting_list.empty() && view.tournament.head.status <= TournamentStatus::running)
    page.rows = {part_row("Waiting list", menu, of_tournament<waiting_list>)};
  add_list(page, menu, all.size(), 6,
           [&](std::size_t index) { return entry_row(menu, view.tournament, all[index], ""); });
  return page;
}

Page waiting_list(Menu& menu, const TournamentView& view) {
  const std::vector<Entrant>& all = view.tournament.waiting_list;
  const bool open = view.tournament.head.status == TournamentStatus::open;
  Page page{"Waiting list", open ? "A place that comes free goes to the first of these."
                                 : "The organiser can give these a late entry, or make them substitutes."};
  if (all.empty()) page.text = "Nobody is waiting.";
  add_list(page, menu, all.size(), 6, [&](std::size_t index) {
    return entry_row(menu, view.tournament, all[index], place_prefix(static_cast<int>(index) + 1));
  });
  return page;
}

Page overall_standings(Menu& menu, const TournamentView& view) {
  Page page{"Standings", view.outcome.empty() ? "" : view.outcome + "."};
  const bool unplaced = std::ranges::count(view.standings, 0, &Standing::place) > 0;
  if (unplaced && view.tournament.head.status == TournamentStatus::running)
    page.text = "Those who are still in have no place yet.";
  add_list(page, menu, view.standings.size(), 6, [&](std::size_t index) {
    Standing row = view.standings[index];
    if (row.prospect == Prospect::qualifies) row.prospect = Prospect::none;
    return standing_row(menu, view.tournament, row, false);
  });
  return page;
}

Page tables(Menu& menu, const TournamentView& view) {
  if (view.tables.empty()) return {"Table", "There is none."};
  const Tournament& tournament = view.tournament;
  const TournamentPlan& planned = tournament.head.plan;
  const auto own =
      std::ranges::find(view.tables, view.me ? tournament.entrants[*view.me].group : 0, &GroupTable::group);
  const int usual = own == view.tables.end() ? 0 : static_cast<int>(own - view.tables.begin());
  const int item = std::min(menu.top().item.value_or(usual), static_cast<int>(view.tables.size()) - 1);
  const GroupTable& table = view.tables[item];
  Page page{view.tables.size() > 1 ? "Tables" : "Table"};
  if (view.tables.size() > 1) {
    page.rows = {item_row(planned.season ? "Division" : "Group", menu, group_title(planned, table.group), item,
                          view.tables.size())};
  }
  add_list(page, menu, table.teams.empty() ? table.rows.size() : table.teams.size(), 6, [&](std::size_t index) {
    return table.teams.empty() ? standing_row(menu, tournament, table.rows[index], true)
                               : team_row(view, table.teams[index]);
  });
  return page;
}

}  // namespace cuelock::vrclient::pages
