#pragma once

#include <gmock/gmock.h>

#include "tests/matchserver/server_simulation.hpp"

namespace cuelock::test {

using namespace database;

inline void play_if_due(ServerSimulation& simulation, TestPlayer& player) {
  if (!player.client->my_turn()) return;
  EXPECT_TRUE(player.client->play(simulation.quick_action(player.match().state())));
}

class TwoPlayers : public testing::Test {
 protected:
  ServerSimulation simulation{1};
  TestPlayer& first = simulation.add_player();
  TestPlayer& second = simulation.add_player();

  void start(const std::string& game = "8-ball") {
    first.client->queue(game);
    second.client->queue(game);
    simulation.pass(2000);
    ASSERT_TRUE(first.client->in_match() && second.client->in_match());
  }
  TestPlayer& to_play() { return first.client->my_turn() ? first : second; }
  TestPlayer& waiting() { return first.client->my_turn() ? second : first; }

  void play_until(const std::function<bool(const RulesState&)>& done) {
    while (!done(first.match().state().now.rules)) {
      ASSERT_TRUE(to_play().client->play(simulation.quick_action(to_play().match().state())));
      simulation.step();
    }
  }
  /// Both have shot, and the balls have long stopped. A restart makes the clock's start exact.
  void start_and_settle() {
    start();
    play_until([](const RulesState& rules) {
      return rules.shots[0] > 0 && rules.shots[1] > 0 && rules.phase == Phase::shoot;
    });
    simulation.crash_and_restart(0);
    reconnect_both();
  }
  void reconnect_both() {
    simulation.connect(first);
    simulation.connect(second);
    simulation.pass(1000);
  }
  std::string last_kind() {
    return std::string(simulation.stored(last_match(simulation.database)).actions.back().action.kind());
  }
  void leave(TestPlayer& player, const ActionBody& how) {
    ASSERT_TRUE(player.client->play({player.match().seat(), how}));
  }
};

}  // namespace cuelock::test
