#include "analysis/drawing/cross_table.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/league/entries.hpp"
#include "sim/league/rounds.hpp"
#include "wording/language.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::analysis {
namespace {

std::string cross_result(const Fixture& fixture, Seat side) {
  if (has_score(fixture)) return fmt::format("{}–{}", fixture.score[side], fixture.score[opponent(side)]);
  return wording::say(fixture.winner == side ? "W" : "L");
}

CrossTable::Row cross_row(const Tournament& tournament, const GroupTable& table, int seed) {
  const Entrant& entrant = tournament.entrants[seed];
  if (const auto team = std::ranges::find(table.teams, entrant.team, &TeamStanding::team); team != table.teams.end())
    return {.name = team->team, .total = team->points, .place = team->place};
  const auto found = std::ranges::find(table.rows, seed, &Standing::entrant);
  const Standing row = found == table.rows.end() ? Standing() : *found;
  return {.name = wording::entrant_words(entrant), .total = row.wins, .place = row.place};
}

void enter_team_tie(const Tournament& tournament, std::span<const DrawPart::Place> tie, CrossTable& cross) {
  const TeamTie result = team_tie(tournament, tie);
  const int leg = tournament.fixtures[tie.front().fixture].return_leg ? 1 : 0;
  for (const Seat side : {0, 1}) {
    const auto own = std::ranges::find(cross.rows, result.teams[side], &CrossTable::Row::name);
    const auto other = std::ranges::find(cross.rows, result.teams[opponent(side)], &CrossTable::Row::name);
    if (own == cross.rows.end() || other == cross.rows.end()) return;
    own->results[other - cross.rows.begin()].at(leg) =
        fmt::format("{}–{}", result.wins[side], result.wins[opponent(side)]);
  }
}

}  // namespace

CrossTable cross_table(const Tournament& tournament, const DrawPart& part, const GroupTable& table) {
  CrossTable cross{.complete = true};
  std::vector<std::size_t> row_of(tournament.entrants.size());
  for (const Side& side : sides_of(tournament)) {
    if (tournament.entrants[side.front()].group != part.group) continue;
    row_of[side.front()] = cross.rows.size();
    cross.rows.push_back(cross_row(tournament, table, side.front()));
  }
  for (CrossTable::Row& row : cross.rows)
    row.results.assign(cross.rows.size(), std::vector<std::string>(tournament.head.plan.legs));

  const auto settled = [&](const DrawPart::Place& place) { return tournament.fixtures[place.fixture].settled(); };
  for (const DrawPart::Round& round : part.rounds) {
    cross.complete = cross.complete && std::ranges::all_of(round, settled);
    if (tournament.head.plan.team_size() > 0) {
      for (const auto tie : ties_of(tournament, round)) {
        if (std::ranges::all_of(tie, settled)) enter_team_tie(tournament, tie, cross);
      }
      continue;
    }
    for (const DrawPart::Place& place : round) {
      const Fixture& fixture = tournament.fixtures[place.fixture];
      const auto [first, second] = fixture.entrants;
      if (!first || !second || !fixture.settled()) continue;
      const int leg = fixture.return_leg ? 1 : 0;
      cross.rows[row_of[*first]].results[row_of[*second]].at(leg) = cross_result(fixture, 0);
      cross.rows[row_of[*second]].results[row_of[*first]].at(leg) = cross_result(fixture, 1);
    }
  }
  return cross;
}

std::string score_mark(const Fixture& fixture, Seat side) {
  if (has_score(fixture)) return std::to_string(fixture.score[side]);
  return fixture.winner == side && fixture.state != FixtureState::bye ? wording::say("W") : "";
}

}  // namespace cuelock::analysis
