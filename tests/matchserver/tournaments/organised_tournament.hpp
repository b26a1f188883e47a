#pragma once

#include <ranges>

#include "tests/matchserver/three_players.hpp"

namespace cuelock::test {

/// `third` organises tournament 1.
class OrganisedTournament : public ThreePlayers {
 protected:
  static constexpr int grace_s = 20;
  static constexpr std::int64_t grace_ms = std::int64_t{1000} * grace_s;
  TournamentPlan plan{
      .name = "Open", .game = "9-ball", .races = {1}, .shot_clock_s = 30, .grace_s = grace_s, .lag = false};

  std::string arrange(Arrangement what, std::vector<std::string> players = {}) {
    return ask(third, msg::Arrange{what, 1, plan, std::move(players)});
  }
  /// As the organiser, about tournament 1.
  std::string arrange(msg::Arrange request) {
    request.tournament = 1;
    return ask(third, request);
  }
  /// With `first`, `second` and as many more.
  void begin(int more = 0) {
    std::vector<std::string> names{first.name, second.name};
    for (int added = 0; added < more; ++added) names.push_back(simulation.add_player().name);
    ASSERT_EQ(arrange(Arrangement::create), "");
    ASSERT_EQ(arrange(Arrangement::check_in, names), "");
    ASSERT_EQ(arrange(Arrangement::start), "");
  }
  Tournament stored(TournamentId id = 1) { return read_tournament(simulation.database, id).value(); }
  std::string name_of(std::optional<int> entrant) { return stored().entrants.at(entrant.value()).player.name; }
  /// The server is down until then.
  void skip_to(std::int64_t unix_ms) {
    simulation.crash_and_restart(unix_ms - simulation.unix_ms());
    for (TestPlayer& player : simulation.players) simulation.connect(player);
    simulation.pass(1000);
  }
  template <class Answer>
  static Answer last_heard(const TestPlayer& player) {
    for (const Announcement& heard : std::views::reverse(player.announcements)) {
      if (const auto* answer = std::get_if<Answer>(&heard)) return *answer;
    }
    throw std::logic_error("no such answer came");
  }
  Fixture fixture(int number = 0) { return stored().fixtures.at(number); }

  /// Whoever is in the second seat of a match concedes it.
  void concede_second_seats() {
    for (TestPlayer& player : simulation.players) {
      if (player.connection && player.client->in_match() && player.match().seat() == 1) leave(player, act::Concede{});
    }
    simulation.pass(1500);
  }
  void play_out() {
    for (int round = 0; stored().head.status == TournamentStatus::running; ++round) {
      ASSERT_LT(round, 200);
      concede_second_seats();
    }
  }
};

}  // namespace cuelock::test
