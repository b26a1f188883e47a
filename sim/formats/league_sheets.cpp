#include "sim/formats/league_sheets.hpp"

#include "sim/math/hex.hpp"

namespace cuelock {

std::string csv_cell(const std::string& text) {
  const std::size_t first = text.find_first_not_of(' ');
  const bool formula =
      first != std::string::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
  std::string quoted = formula ? "\"'" : "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string standings_csv(const Tournament& tournament) {
  std::string csv = "\xEF\xBB\xBFplace,player,account,seed,wins,losses,tiebreak,racks_won,racks_lost,withdrawn\r\n";
  for (const Standing& row : standings(tournament)) {
    const Entrant& entrant = tournament.entrants[row.entrant];
    csv +=
        std::to_string(row.place) + "," + csv_cell(entrant.player.name) + "," + csv_cell(hex(entrant.player.account));
    for (const int number : {row.entrant + 1, row.wins, row.losses, row.tiebreak, row.racks_won, row.racks_lost}) {
      csv += "," + std::to_string(number);
    }
    csv += entrant.withdrawn ? ",yes\r\n" : ",no\r\n";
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
    csv += csv_cell(round_title(tournament, fixture)) + "," + std::to_string(fixture.race_to) + "," + player(0) + "," +
           player(1) + "," + std::to_string(fixture.score[0]) + "," + std::to_string(fixture.score[1]) + "," +
           player(fixture.winner) + ",";
    csv.append(fixture_state_names[static_cast<std::size_t>(fixture.state)]);
    csv += "," + (fixture.match ? std::to_string(*fixture.match) : "") + "\r\n";
  }
  return csv;
}

}  // namespace cuelock
