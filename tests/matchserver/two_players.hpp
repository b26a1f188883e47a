#pragma once

#include <gmock/gmock.h>

#include "tests/matchserver/server_simulation.hpp"

namespace cuelock::test {

using namespace database;

inline void play_if_due(World& world, Competitor& player) {
  if (!player.client->my_turn()) return;
  EXPECT_TRUE(player.client->play(world.quick_action(player.match().state())));
}

class Serving : public testing::Test {
 protected:
  World world{1};
  Competitor& first = world.add_player();
  Competitor& second = world.add_player();

  void start(const std::string& game = "8-ball") {
    first.client->queue(game);
    second.client->queue(game);
    world.pass(2000);
    ASSERT_TRUE(first.client->in_match() && second.client->in_match());
  }
  Competitor& to_play() { return first.client->my_turn() ? first : second; }
  Competitor& waiting() { return first.client->my_turn() ? second : first; }

  void play_until(const std::function<bool(const RulesState&)>& done) {
    while (!done(first.match().state().now.rules)) {
      ASSERT_TRUE(to_play().client->play(world.quick_action(to_play().match().state())));
      world.step();
    }
  }
  /// Both have shot, and the balls have long stopped. A restart makes the clock's start exact.
  void start_and_settle() {
    start();
    play_until([](const RulesState& rules) {
      return rules.shots[0] > 0 && rules.shots[1] > 0 && rules.phase == Phase::shoot;
    });
    world.crash_and_restart(0);
    reconnect_both();
  }
  void reconnect_both() {
    world.connect(first);
    world.connect(second);
    world.pass(1000);
  }
  std::string last_kind() { return std::string(world.stored(last_match(world.database)).actions.back().action.kind()); }
  void leave(Competitor& player, const ActionBody& how) {
    ASSERT_TRUE(player.client->play({player.match().seat(), how}));
  }
};

}  // namespace cuelock::test
