#include "sim/league/standings.hpp"

#include <algorithm>
#include <tuple>

#include "sim/league/draw.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/tally.hpp"

namespace cuelock {
namespace {

/// How far a player got. More is better.
struct Progress {
  enum class Stage { unplaced, table, main, losers, final, still_in };
  Stage stage = Stage::still_in;
  int step = 0;
  int within = 0;
  auto operator<=>(const Progress&) const = default;
};

bool is_over(const Tournament& tournament) {
  return !tournament.fixtures.empty() && is_complete(tournament);
}

/// Takes away the places that cannot be claimed: all in a cancelled tournament, a banned player's, and the first while
/// a ruling could still change it.
template <class Row>
void withhold_places(const Tournament& tournament, std::vector<Row>& rows, bool has_title) {
  const bool in_doubt = has_title && is_over(tournament) && is_disputed(tournament);
  for (Row& row : rows) {
    bool barred = false;
    if constexpr (requires { row.entrant; }) barred = tournament.entrants[row.entrant].banned;
    if (barred || tournament.head.status == TournamentStatus::cancelled || (in_doubt && row.place == 1)) row.place = 0;
  }
}

template <class Row>
void mark_promotion(std::vector<Row>& rows, int up, int down) {
  for (int index = 0; Row & row : rows) {
    if (index >= std::ssize(rows) - down) row.prospect = Prospect::relegated;
    if (index++ < up && row.place > 0) row.prospect = Prospect::promoted;
  }
}

void mark_prospects(const Tournament& tournament, std::vector<GroupTable>& tables) {
  for (const Qualifier& qualifier : qualifiers_of(tournament, tables)) {
    Standing& row = tables[qualifier.table].rows[qualifier.row];
    if (row.place > 0) row.prospect = Prospect::qualifies;
  }
  const int moved = tournament.head.plan.season.value_or(Season()).promoted;
  for (GroupTable& table : tables) {
    const int up = &table == &tables.front() ? 0 : moved;
    const int down = &table == &tables.back() ? 0 : moved;
    table.teams.empty() ? mark_promotion(table.rows, up, down) : mark_promotion(table.teams, up, down);
  }
}

/// Puts each player at their place in the first stage. A league's divisions rank one above another, and other groups
/// side by side.
void follow_tables(const Tournament& tournament, std::vector<Standing>& rows, std::vector<Progress>& progress) {
  const TournamentPlan& plan = tournament.head.plan;
  std::vector<GroupTable> tables = ranked_tables(tournament);
  mark_prospects(tournament, tables);
  for (const GroupTable& table : tables) {
    for (Standing row : table.rows) {
      const auto team = std::ranges::find(table.teams, tournament.entrants[row.entrant].team, &TeamStanding::team);
      if (team != table.teams.end() && row.place > 0)
        std::tie(row.place, row.prospect) = std::pair(team->place, team->prospect);
      rows[row.entrant].tiebreak = row.tiebreak;
      rows[row.entrant].prospect = row.prospect;
      if (row.prospect == Prospect::qualifies) continue;
      progress[row.entrant] = {row.place > 0 ? Progress::Stage::table : Progress::Stage::unplaced,
                               plan.season ? -table.group : 0, -row.place};
    }
  }
}

/// Puts each player who is out at the fixture that put them out. A final that is disputed puts nobody out yet.
void follow_eliminations(const Tournament& tournament, std::vector<Progress>& progress) {
  const TournamentPlan& plan = tournament.head.plan;
  std::vector<int> lives(progress.size(), plan.format == Format::double_elimination ? 2 : 1);
  for (const Fixture& fixture : tournament.fixtures) {
    if (!fixture.settled() || !is_elimination(tournament, fixture)) continue;
    if (fixture.disputed && is_deciding(tournament, fixture)) continue;
    const bool last_life = !fixture.winner || (fixture.section == Section::final && plan.knockout_of > 0);
    for (const Seat side : {0, 1}) {
      const std::optional<int> entrant = fixture.entrants[side];
      if (!entrant) continue;
      if (fixture.third_place) {
        progress[*entrant].within = fixture.winner == side ? 1 : 0;
      } else if (fixture.winner != side && (--lives[*entrant] == 0 || last_life)) {
        const int stage = static_cast<int>(Progress::Stage::main) + static_cast<int>(fixture.section);
        progress[*entrant] = {static_cast<Progress::Stage>(stage), fixture.round};
      }
    }
  }
}

}  // namespace

bool is_disputed(const Tournament& tournament) {
  return std::ranges::any_of(tournament.fixtures, &Fixture::disputed);
}

std::vector<GroupTable> group_tables(const Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  if (is_knockout(plan.format) || tournament.fixtures.empty()) return {};
  std::vector<GroupTable> tables = ranked_tables(tournament);
  if (tournament.head.status != TournamentStatus::cancelled) mark_prospects(tournament, tables);
  for (GroupTable& table : tables) {
    const bool has_title = plan.knockout_of == 0 && &table == &tables.front();
    withhold_places(tournament, table.rows, has_title);
    withhold_places(tournament, table.teams, has_title);
  }
  return tables;
}

std::vector<Standing> standings(const Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  std::vector<Standing> rows = tally(tournament, true);
  if (tournament.fixtures.empty()) return rows;
  std::vector<Progress> progress(rows.size());
  if (!is_knockout(plan.format)) follow_tables(tournament, rows, progress);
  follow_eliminations(tournament, progress);
  const auto progress_of = [&](const Standing& row) { return progress[row.entrant]; };
  std::ranges::stable_sort(rows, std::greater(), progress_of);

  const bool over = is_over(tournament);
  const bool decided = over && !is_disputed(tournament);
  const bool teams = plan.team_size() > 0;
  for (int index = 0, ahead = 0, place = 0; Standing & row : rows) {
    const Entrant& entrant = tournament.entrants[row.entrant];
    const Progress reached = progress_of(row);
    const Standing* above = index++ > 0 ? &row - 1 : nullptr;
    if (above == nullptr || progress_of(*above) != reached) place = ahead + 1;
    // In a league of teams, the places are the teams'.
    const auto is_team_mate = [&](const Standing& other) {
      return tournament.entrants[other.entrant].team == entrant.team;
    };
    if (!teams || std::none_of(rows.data(), &row, is_team_mate)) ++ahead;

    if (reached.stage == Progress::Stage::still_in) {
      row.place = decided && !entrant.withdrawn ? place : 0;
    } else if (reached.stage == Progress::Stage::table && plan.knockout_of > 0) {
      row.place = is_group_complete(tournament, entrant.group) ? std::max(place, 2) : 0;
    } else if (reached.stage != Progress::Stage::unplaced) {
      // Nobody who was knocked out is first, even if nobody else is.
      row.place = ends_in_knockout(plan) ? std::max(place, 2) : place;
    }
  }
  withhold_places(tournament, rows, true);
  if (tournament.head.status == TournamentStatus::cancelled || (over && !plan.season)) {
    for (Standing& row : rows) row.prospect = Prospect::none;
  }
  return rows;
}

std::vector<int> winners(const Tournament& tournament) {
  std::vector<int> first;
  if (!is_over(tournament)) return first;
  for (const Standing& row : standings(tournament)) {
    // A table in which nobody has won anything has no winner.
    const bool earned = row.wins > 0 || ends_in_knockout(tournament.head.plan) || tournament.head.plan.team_size() > 0;
    if (row.place == 1 && earned && !tournament.entrants[row.entrant].withdrawn) first.push_back(row.entrant);
  }
  return first;
}

}  // namespace cuelock
