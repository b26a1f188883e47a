#pragma once

#include "database/tournaments.hpp"
#include "database/verification.hpp"
#include "matchserver/web/site.hpp"
#include "tests/matchserver/two_players.hpp"

namespace cuelock::test {

using namespace database;
using namespace netcode;
using namespace record;

/// Three players who are logged in, the last of whom is also a referee and an organiser.
class ThreePlayers : public TwoPlayers {
 protected:
  TestPlayer& third = simulation.add_player();
  const Site site{simulation.key, "Club"};

  void SetUp() override {
    simulation.command("grant\t" + hex(third.key.public_key()));
    simulation.command("grant\t" + hex(third.key.public_key()) + "\torganiser");
    simulation.pass(1000);
  }

  /// Returns the refusal, if there is one.
  std::string ask(TestPlayer& player, const Request& request) {
    player.refusals.clear();
    EXPECT_TRUE(player.client->request(request));
    simulation.pass(1000);
    return player.refusals.empty() ? "" : player.refusals.back();
  }

  void restart() {
    simulation.pass(500);
    simulation.crash_and_restart(0);
    for (TestPlayer& player : simulation.players) simulation.connect(player);
    simulation.pass(1000);
  }

  WebPage page(const std::string& target) { return site.page(simulation.database, {target}, simulation.unix_ms()); }

  /// A whole match, which `loser` concedes after that many shots. Twenty make it count in full.
  void beat(TestPlayer& winner, TestPlayer& loser, int shots = 0) {
    EXPECT_EQ(ask(winner, msg::Invite{"9-ball", 25, true, loser.account()}), "");
    EXPECT_EQ(ask(loser, msg::Join{loser.knows().challenges.at(0).code}), "");
    const auto played = [&] {
      const RulesState& rules = winner.match().state().now.rules;
      return rules.shots[0] + rules.shots[1];
    };
    while (played() < shots) {
      play_if_due(simulation, winner.client->my_turn() ? winner : loser);
      simulation.step();
    }
    leave(loser, act::Concede{});
    simulation.pass(1000);
  }

  void rule(MatchId id, RefereeRuling ruling, std::optional<int> seen = {}) {
    const Replay match = simulation.stored(id);
    ruling.reason = "Because.";
    ruling.follows = dispute_state_of(match.notes).items;
    ruling.referee = third.key.public_key();
    ruling.signature = third.key.sign(ruling_bytes(match.seal.header_digest, ruling));
    simulation.inject(third, msg::Rule{id, ruling, seen});
    simulation.pass(1000);
  }

  void expect_ratings_verify() { EXPECT_EQ(verify_ratings(simulation.database).fault, std::nullopt); }

  double rating_of(const AccountId& account) {
    const std::vector<RatingChange> latest = latest_ratings(simulation.database);
    return std::ranges::find(latest, account, &RatingChange::account)->after.rating;
  }
};

}  // namespace cuelock::test
