#include "sim/league/tally.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "sim/league/draw_builder.hpp"
#include "sim/league/rounds.hpp"

namespace cuelock {
namespace {

/// Calls `visit(fixture, side, entrant, opponent)` for each player of each settled fixture that had two.
template <class Visit>
void each_result(const Tournament& tournament, bool whole, Visit visit) {
  for (const Fixture& fixture : tournament.fixtures) {
    const auto [first, second] = fixture.entrants;
    if (!fixture.settled() || !first || !second || (!whole && fixture.section != Section::main)) continue;
    visit(fixture, 0, *first, *second);
    visit(fixture, 1, *second, *first);
  }
}

/// The sum of the opponents' scores, with unplayed rounds as in article 16 of FIDE's tie-break regulations of 2024.
void add_buchholz(const Tournament& tournament, std::vector<Standing>& rows) {
  int rounds = 0;
  std::vector<int> last_round(rows.size());
  std::vector<int> contested(rows.size());
  for (const Fixture& fixture : tournament.fixtures) {
    if (fixture.section != Section::main) continue;
    rounds = fixture.round;
    for (const std::optional<int> entrant : fixture.entrants) {
      if (!entrant) continue;
      last_round[*entrant] = fixture.round;
      if (fixture.state < FixtureState::walkover) ++contested[*entrant];
    }
  }
  // To a player's opponents, each round after their last counts as a draw.
  each_result(tournament, false, [&](const Fixture& fixture, Seat /*side*/, int entrant, int other) {
    if (fixture.state == FixtureState::played)
      rows[entrant].tiebreak += rows[other].wins + 0.5 * (rounds - last_round[other]);
  });
  // A player's own unplayed round counts as a match against someone with the same score.
  for (Standing& row : rows) row.tiebreak += row.wins * (rounds - contested[row.entrant]);
}

void add_wins_against_equals(const Tournament& tournament, std::vector<Standing>& rows) {
  each_result(tournament, false, [&](const Fixture& fixture, Seat side, int entrant, int other) {
    if (fixture.winner == side && rows[other].wins == rows[entrant].wins) ++rows[entrant].tiebreak;
  });
}

/// Sorts rows that are in the order of their seeds, best first, and gives places to those that may have one.
template <class Row, class Merit, class Placed>
void rank_rows(std::vector<Row>& rows, Merit merit, Placed placed) {
  const auto key = [&](const Row& row) { return std::pair(placed(row), merit(row)); };
  std::ranges::stable_sort(rows, std::greater(), key);
  for (std::size_t row = 0; row < rows.size() && placed(rows[row]); ++row) {
    const bool level = row > 0 && key(rows[row]) == key(rows[row - 1]);
    rows[row].place = level ? rows[row - 1].place : static_cast<int>(row) + 1;
  }
}

bool keeps_a_place(const Entrant& entrant) {
  return !entrant.withdrawn || entrant.keeps_place;
}

/// A tie's fixtures follow each other, and the first has a player of each team.
void count_tie(const Tournament& tournament, std::span<const Fixture> tie, std::vector<TeamStanding>& teams) {
  const auto team_of = [&](std::optional<int> entrant) {
    return std::ranges::find(teams, tournament.entrants[entrant.value_or(0)].team, &TeamStanding::team);
  };
  const std::array sides{team_of(tie.front().entrants[0]), team_of(tie.front().entrants[1])};
  if (sides[0] == teams.end() || sides[1] == teams.end()) return;
  const bool over = std::ranges::all_of(tie, &Fixture::settled);
  PerSeat won{};
  for (const Fixture& fixture : tie) {
    const std::optional<int> winner = fixture.winner ? fixture.entrants[*fixture.winner] : std::nullopt;
    // A match for which the other team has no player counts with the rest of the tie, and only if its own player stays.
    const bool unopposed = fixture.state == FixtureState::bye;
    if (winner && (!unopposed || (over && keeps_a_place(tournament.entrants[*winner]))))
      ++won[team_of(winner) == sides[0] ? 0 : 1];
  }
  for (const Seat side : {0, 1}) {
    TeamStanding& team = *sides[side];
    const int lost = won[opponent(side)];
    team.matches_won += won[side];
    team.matches_lost += lost;
    if (!over) continue;
    // A tie in which nobody played is lost by both.
    const bool drawn = won[side] == lost && lost > 0;
    ++(drawn ? team.drawn : (won[side] > lost ? team.won : team.lost));
    team.points = 2 * team.won + team.drawn;
  }
}

std::vector<TeamStanding> team_table(const Tournament& tournament, int group) {
  std::vector<TeamStanding> teams;
  for (const Entrant& entrant : tournament.entrants) {
    if (entrant.group == group && std::ranges::count(teams, entrant.team, &TeamStanding::team) == 0)
      teams.push_back({.team = entrant.team});
  }
  const auto size = static_cast<std::size_t>(tournament.head.plan.team_size());
  for (std::span left(tournament.fixtures); left.size() >= size; left = left.subspan(size)) {
    if (left.front().group == group) count_tie(tournament, left.first(size), teams);
  }
  const auto merit = [](const TeamStanding& team) {
    return std::tuple(team.points, team.matches_won, -team.matches_lost);
  };
  rank_rows(teams, merit, [&](const TeamStanding& team) {
    return std::ranges::any_of(tournament.entrants,
                               [&](const Entrant& one) { return one.team == team.team && keeps_a_place(one); });
  });
  return teams;
}

}  // namespace

std::vector<Standing> tally(const Tournament& tournament, bool whole) {
  std::vector<Standing> rows(tournament.entrants.size());
  for (int entrant = 0; Standing & row : rows) row.entrant = entrant++;
  each_result(tournament, whole, [&](const Fixture& fixture, Seat side, int entrant, int /*other*/) {
    Standing& row = rows[entrant];
    ++(fixture.winner == side ? row.wins : row.losses);
    if (!has_score(fixture)) return;
    row.racks_won += fixture.score[side];
    row.racks_lost += fixture.score[opponent(side)];
  });
  if (tournament.head.plan.format != Format::swiss) return rows;
  for (const Fixture& fixture : tournament.fixtures) {
    const std::optional<int> alone = fixture.entrants[0];
    if (fixture.section == Section::main && fixture.state == FixtureState::bye && alone) ++rows[*alone].wins;
  }
  return rows;
}

std::vector<GroupTable> ranked_tables(const Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  std::vector<Standing> rows = tally(tournament);
  plan.format == Format::swiss ? add_buchholz(tournament, rows) : add_wins_against_equals(tournament, rows);
  std::map<int, std::vector<Standing>> groups;
  for (const Standing& row : rows) groups[tournament.entrants[row.entrant].group].push_back(row);

  std::vector<GroupTable> tables;
  for (auto& [group, members] : groups) {
    rank_rows(
        members, [](const Standing& row) { return std::tuple(row.wins, row.tiebreak, row.racks_won - row.racks_lost); },
        [&](const Standing& row) { return keeps_a_place(tournament.entrants[row.entrant]); });
    tables.push_back(
        {group, members, plan.team_size() > 0 ? team_table(tournament, group) : std::vector<TeamStanding>()});
  }
  return tables;
}

bool is_group_complete(const Tournament& tournament, int group) {
  const auto is_open = [&](const Fixture& fixture) {
    return fixture.section == Section::main && fixture.group == group && !fixture.settled();
  };
  return std::ranges::none_of(tournament.fixtures, is_open) && !has_swiss_round_to_pair(tournament);
}

}  // namespace cuelock
