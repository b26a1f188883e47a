#pragma once

#include "database/tournaments.hpp"
#include "tests/matchserver/two_players.hpp"

namespace cuelock::test {

using namespace database;
using namespace netcode;
using namespace record;

/// Three players who are logged in, the last of whom is also a referee and an organiser.
class ClubNight : public Serving {
 protected:
  Competitor& third = world.add_player();

  void SetUp() override {
    world.command("grant\t" + hex(third.key.public_key()));
    world.command("grant\t" + hex(third.key.public_key()) + "\torganiser");
    world.pass(1000);
  }

  /// Returns the refusal, if there is one.
  std::string ask(Competitor& player, const Request& request) {
    player.refusals.clear();
    EXPECT_TRUE(player.client->request(request));
    world.pass(1000);
    return player.refusals.empty() ? "" : player.refusals.back();
  }

  void restart() {
    world.pass(500);
    world.crash_and_restart(0);
    for (Competitor& player : world.players) world.connect(player);
    world.pass(1000);
  }

  /// A whole match, which `loser` concedes.
  void beat(Competitor& winner, Competitor& loser, bool ranked = true) {
    EXPECT_EQ(ask(winner, msg::Invite{"9-ball", {}, ranked, loser.account()}), "");
    EXPECT_EQ(ask(loser, msg::Join{loser.knows().challenges.at(0).code}), "");
    leave(loser, act::Concede{});
    world.pass(1000);
  }

  void rule(MatchId id, RefereeRuling ruling) {
    const Replay match = world.stored(id);
    ruling.reason = "Because.";
    ruling.follows = dispute_state_of(match.notes).items;
    ruling.referee = third.key.public_key();
    ruling.signature = third.key.sign(ruling_bytes(match.seal.header_digest, ruling));
    world.inject(third, msg::Rule{id, ruling});
    world.pass(1000);
  }

  double rating_of(const AccountId& account) {
    const std::vector<RatingChange> latest = latest_ratings(world.database);
    return std::ranges::find(latest, account, &RatingChange::account)->after.rating;
  }
};

}  // namespace cuelock::test
