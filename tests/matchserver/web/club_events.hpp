#pragma once

#include "tests/matchserver/three_players.hpp"

namespace cuelock::test {

/// An organiser, `third`, who runs tournaments for members who are not at their computers.
class ClubEvents : public ThreePlayers {
 protected:
  TournamentPlan plan{.name = "Open", .game = "9-ball", .races = {2}, .grace_s = 3600, .lag = false};
  TournamentId id = 0;

  std::vector<std::string> new_members(int count) {
    std::vector<std::string> names;
    names.reserve(count);
    const std::size_t before = simulation.players.size();
    for (int added = 0; added < count; ++added) names.push_back(simulation.add_player().name);
    simulation.pass(1000);
    for (std::size_t index = before; index < simulation.players.size(); ++index)
      simulation.disconnect(simulation.players[index]);
    return names;
  }
  void arrange(msg::Arrange request) {
    request.tournament = id;
    ASSERT_EQ(ask(third, request), "");
  }
  void create() {
    arrange({.what = Arrangement::create, .plan = plan});
    id = last_tournament(simulation.database);
  }
  void begin(const std::vector<std::string>& names, const std::vector<EntryDetails>& details = {}) {
    create();
    arrange({.what = Arrangement::check_in, .players = names, .details = details});
    arrange({.what = Arrangement::start});
  }
  Tournament stored() { return read_tournament(simulation.database, id).value(); }
  std::string address(const std::string& rest = "") const { return "/tournament/" + std::to_string(id) + rest; }
  std::string shown(const std::string& rest = "") { return page(address(rest)).body; }

  /// Enters the results of the next fixtures that have both their players. The first player wins.
  void enter_results(int count) {
    for (; count > 0; --count) {
      const Tournament now = stored();
      const auto next = std::ranges::find_if(now.fixtures, [](const Fixture& fixture) {
        return !fixture.settled() && fixture.entrants[0] && fixture.entrants[1];
      });
      if (next == now.fixtures.end()) return;
      const auto player = [&](Seat side) { return hex(now.entrants[next->entrants[side].value_or(0)].player.account); };
      arrange({.what = Arrangement::result,
               .players = {player(0), player(1)},
               .fixture = next->number,
               .score = PerSeat{next->race_to, next->number % next->race_to}});
    }
  }
};

}  // namespace cuelock::test
