#include "sim/formats/league_sheets.hpp"

#include "sim/league/rounds.hpp"
#include "sim/league/standings.hpp"
#include "sim/math/hex.hpp"

namespace cuelock {
namespace {

std::string_view state_cell(const Fixture& fixture) {
  if (fixture.state != FixtureState::played) return fixture_state_names[static_cast<std::size_t>(fixture.state)];
  constexpr std::array<std::string_view, decided_by_names.size()> cells{"played", "forfeited", "awarded", "entered",
                                                                        "walkover"};
  return fixture.decided_by == DecidedBy::play && !has_score(fixture)
             ? "awarded"
             : cells[static_cast<std::size_t>(fixture.decided_by)];
}

}  // namespace

std::string csv_cell(const std::string& text) {
  const std::size_t first = text.find_first_not_of(' ');
  const bool formula =
      first != std::string::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
  std::string quoted = formula ? "\"'" : "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string standings_csv(const Tournament& tournament) {
  std::string csv =
      "\xEF\xBB\xBFplace,player,account,seed,wins,losses,tiebreak,racks_won,racks_lost,withdrawn,group,team\r\n";
  for (const Standing& row : standings(tournament)) {
    const Entrant& entrant = tournament.entrants[row.entrant];
    csv += (row.place > 0 ? std::to_string(row.place) : "") + "," + csv_cell(entrant.player.name) + "," +
           csv_cell(hex(entrant.player.account));
    const int whole = static_cast<int>(row.tiebreak);
    for (const int number : {row.entrant + 1, row.wins, row.losses, whole}) csv += "," + std::to_string(number);
    if (row.tiebreak > whole) csv += ".5";
    for (const int number : {row.racks_won, row.racks_lost}) csv += "," + std::to_string(number);
    csv += entrant.withdrawn ? ",yes," : ",no,";
    csv += (entrant.group > 0 ? std::to_string(entrant.group) : "") + "," +
           (entrant.team.empty() ? "" : csv_cell(entrant.team)) + "\r\n";
  }
  return csv;
}

std::string fixtures_csv(const Tournament& tournament) {
  std::string csv = "\xEF\xBB\xBFround,race_to,first,second,first_racks,second_racks,winner,state,match\r\n";
  for (const Fixture& fixture : tournament.fixtures) {
    if (fixture.state == FixtureState::bye) continue;
    const auto player = [&](std::optional<Seat> side) {
      const std::optional<int> entrant = side ? fixture.entrants[*side] : std::nullopt;
      return entrant ? csv_cell(tournament.entrants[*entrant].player.name) : "";
    };
    const bool contradicts =
        fixture.winner && fixture.score[*fixture.winner] < fixture.score[opponent(*fixture.winner)];
    const auto score = [&](Seat side) { return contradicts ? "" : std::to_string(fixture.score[side]); };
    csv += csv_cell(round_title(tournament, fixture)) + "," + std::to_string(fixture.race_to) + "," + player(0) + "," +
           player(1) + "," + score(0) + "," + score(1) + "," + player(fixture.winner) + ",";
    csv.append(state_cell(fixture));
    csv += "," + (fixture.match ? std::to_string(*fixture.match) : "") + "\r\n";
  }
  return csv;
}

std::string teams_csv(const Tournament& tournament) {
  std::string csv = "\xEF\xBB\xBFplace,team,division,won,drawn,lost,points,matches_won,matches_lost,prospect\r\n";
  for (const GroupTable& table : group_tables(tournament)) {
    for (const TeamStanding& row : table.teams) {
      csv += (row.place > 0 ? std::to_string(row.place) : "") + "," + csv_cell(row.team) + "," +
             (table.group > 0 ? std::to_string(table.group) : "") + ",";
      for (const int number : {row.won, row.drawn, row.lost, row.points, row.matches_won, row.matches_lost})
        csv += std::to_string(number) + ",";
      if (row.prospect != Prospect::none) csv.append(prospect_names[static_cast<std::size_t>(row.prospect)]);
      csv += "\r\n";
    }
  }
  return csv;
}

}  // namespace cuelock
