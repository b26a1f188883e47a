#include "record/verify.hpp"
#include "sim/formats/record_json.hpp"
#include "tests/matchserver/three_players.hpp"

namespace cuelock::test {
namespace {

using Disruptions = ThreePlayers;

TEST_F(Disruptions, ClocksWaitForADatabaseThatStalls) {
  start_and_settle();
  const std::size_t before = simulation.stored().actions.size();
  simulation.faults.slow_commit = 1;
  play_if_due(simulation, to_play());
  simulation.pass(5 * ServerSimulation::clock_ms);
  simulation.faults.slow_commit = 0;
  for (TestPlayer* player : {&first, &second}) {
    if (!player->connection) simulation.connect(*player);
  }
  simulation.pass(ServerSimulation::clock_ms / 2);
  EXPECT_EQ(last_kind(), "shoot");
  EXPECT_EQ(simulation.stored().actions.size(), before + 1);
}

TEST_F(Disruptions, FalseReportsOfADesyncAddLittleToARecord) {
  ask(first, msg::Invite{"9-ball", 25, true, second.account()});
  ask(second, msg::Join{second.knows().challenges.at(0).code});
  Snapshot padded = snapshot(first.match().state());
  for (int field = 0; field < 20; ++field) padded.rules["x" + std::to_string(field)] = std::string(60, 'x');
  for (int action = 0; action < 40; ++action) {
    play_if_due(simulation, to_play());
    simulation.step();
    msg::Report report{.match = 1, .seq = first.match().chain().length() - 1};
    report.claim.state = padded;
    simulation.inject(first, report);
    simulation.step();
    if (action == 20) restart();
  }
  const Replay match = simulation.stored();
  EXPECT_EQ(
      std::ranges::count_if(match.notes, [](const Note& note) { return std::holds_alternative<Desync>(note.body); }),
      4);
  EXPECT_EQ(verify(match, {}).detail, "");
  EXPECT_THAT(replay_text(match), testing::Not(testing::HasSubstr("xxx")));
}

TEST_F(Disruptions, GettingBackIntoAMatchDoesNotWaitForThoseWhoReadTheLadder) {
  start_and_settle();
  simulation.only_reads_for_play = true;
  first.restart();
  restart();
  ask(third, msg::Look{Topic::ladder, "8-ball"});
  EXPECT_FALSE(third.knows().ladder);
  EXPECT_TRUE(first.client->caught_up());
  EXPECT_EQ(first.match().chain().tip(), second.match().chain().tip());
}

TEST_F(Disruptions, ARecoveryIsNotHeldOffByALiveMatch) {
  simulation.keeps_faults = true;
  start_and_settle();
  const AccountId account = first.account();
  const std::string answer = simulation.command("recover\tplayer 0").text;
  TestPlayer& fresh = simulation.add_player();
  simulation.pass(1000);
  EXPECT_EQ(ask(fresh, msg::LinkDevice{answer.substr(answer.size() - 15, 14)}), "");
  restart();
  EXPECT_EQ(fresh.account(), account);
  EXPECT_EQ(summary_of(simulation.stored()).winner, second.match().seat());
  EXPECT_EQ(verify(simulation.stored(), {}).detail, "");
  expect_ratings_verify();
}

}  // namespace
}  // namespace cuelock::test
