#pragma once

#include "tests/matchserver/three_players.hpp"

namespace cuelock::test {

/// Red Fox, Blue and Green, whose programs show friends, chat and a host's own table.
class People : public ThreePlayers {
 protected:
  void SetUp() override {
    ThreePlayers::SetUp();
    first.name = "Red Fox";
    second.name = "Blue";
    third.name = "Green";
    for (TestPlayer& player : simulation.players) log_in_again(player, true);
  }

  void log_in_again(TestPlayer& player, bool shows_people) {
    player.people = shows_people;
    simulation.disconnect(player);
    player.restart();
    simulation.connect(player);
    simulation.pass(1000);
  }

  void start_friendly() {
    ASSERT_EQ(ask(first, msg::Invite{"9-ball", 3, false, second.account()}), "");
    ASSERT_EQ(ask(second, msg::Join{second.knows().challenges.at(0).code}), "");
  }

  static const KnownPeople& known(const TestPlayer& player) { return player.knows().people; }
};

}  // namespace cuelock::test
