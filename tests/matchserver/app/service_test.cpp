#include "matchserver/ratings/glicko.hpp"
#include "tests/matchserver/two_players.hpp"

namespace cuelock::test {
namespace {

using namespace database;
using namespace matchserver;
using namespace netcode;

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

TEST_F(Serving, APlayerWhoQueuesVanishesAndQueuesAgainHasOneTicket) {
  first.client->queue("8-ball");
  world.pass(1000);
  world.disconnect(first);
  second.client->queue("8-ball");
  world.pass(1000);
  second.client->queue(std::nullopt);
  world.connect(first);
  world.pass(1000);
  world.connect(first);
  world.pass(60'000);
  EXPECT_EQ(last_match(world.database), 0);
  start();
  EXPECT_EQ(last_match(world.database), 1);
}

TEST_F(Serving, LeavingTheQueueTooLateStillAllowsAFreeAbort) {
  world.pass(1000);
  first.client->queue("9-ball");
  second.client->queue("9-ball");
  world.step();
  first.client->queue(std::nullopt);
  world.pass(1000);
  leave(first, act::Abort{});
  world.pass(1000);
  EXPECT_EQ(second.match().status(), MatchStatus::aborted);
  EXPECT_THAT(latest_ratings(world.database), IsEmpty());
}

TEST_F(Serving, TheNewestConnectionTakesTheSeat) {
  start();
  Competitor& twin = world.players.emplace_back(0);
  world.connect(twin);
  EXPECT_THAT([&] { world.pass(1000); }, testing::ThrowsMessage<ServerFault>(HasSubstr("newer connection")));
  world.pass(1000);
  EXPECT_EQ(twin.match().seat(), first.match().seat());
}

TEST_F(Serving, AConcessionOvertakenByAShotStillCountsAndEachGameHasItsOwnRating) {
  start_and_settle();
  Competitor& loser = waiting();
  Competitor& winner = to_play();
  world.disconnect(loser);
  leave(loser, act::Concede{});
  ASSERT_TRUE(winner.client->play(world.quick_action(winner.match().state())));
  world.step();
  world.connect(loser);
  world.pass(2000);
  ASSERT_EQ(last_kind(), "result");
  const Rating won = rate({}, std::array{GameResult{{}, 1}});
  EXPECT_EQ(loser.ratings.value()[winner.match().seat()], won);

  world.crash_and_restart(0);
  reconnect_both();
  start("9-ball");
  EXPECT_EQ(winner.match().players()[winner.match().seat()].rating, Rating());
  leave(winner, act::Abort{});
  world.pass(1000);
  start("8-ball");
  EXPECT_EQ(winner.match().players()[winner.match().seat()].rating.rating, won.rating);
  EXPECT_THAT(latest_ratings(world.database), SizeIs(2));
}

TEST_F(Serving, AShotThatLosesTheRaceWithTheClockIsRolledBack) {
  start_and_settle();
  Competitor& late = to_play();
  world.pass(World::clock_ms - 1000);
  EXPECT_NE(last_kind(), "timeout");
  ASSERT_TRUE(late.client->play(world.quick_action(late.match().state())));
  world.disconnect(late);
  world.pass(1000);
  world.connect(late);
  world.pass(2000);
  EXPECT_EQ(last_kind(), "timeout");
  EXPECT_THAT(late.rollbacks, ElementsAre("A timeout was committed first."));
  EXPECT_EQ(first.hashes, second.hashes);
}

TEST_F(Serving, TheClockWaitsForTheBallsToStopButNotForTheCueBallToBePlaced) {
  start();
  play_until([](const RulesState& rules) { return rules.phase == Phase::shoot; });
  const double rolling_s = to_play().client->play(world.quick_action(first.match().state()))->timeline->duration();
  world.pass(World::clock_ms + static_cast<std::int64_t>(1000 * rolling_s) - 500);
  EXPECT_EQ(last_kind(), "shoot");
  world.pass(1500);
  EXPECT_EQ(last_kind(), "abort");

  world.freeze(60'000);  // The cool-down of the player who never shot.
  start();
  world.pass(World::clock_ms - 5000);
  play_until([](const RulesState& rules) { return rules.phase == Phase::shoot; });
  world.pass(5000);
  EXPECT_EQ(last_kind(), "abort");
}

TEST_F(Serving, AnOutageAndTheTimeToReconnectCostNobodyTime) {
  start_and_settle();
  world.pass(World::clock_ms - 5000);
  const std::int64_t length = world.stored().seal.actions;
  world.crash_and_restart(3'600'000);
  world.pass(Room::outage_grace_ms - 1000);
  reconnect_both();
  world.pass(World::clock_ms - 2000);
  EXPECT_EQ(world.stored().seal.actions, length);
  world.pass(2000);
  EXPECT_EQ(last_kind(), "timeout");
  EXPECT_LT(world.stored().actions.back().elapsed_ms, 200'000);
}

TEST_F(Serving, AServerThatWasHeldUpGivesTheTimeBack) {
  start_and_settle();
  world.freeze(10 * World::clock_ms);
  world.pass(World::clock_ms - 3000);
  EXPECT_NE(last_kind(), "timeout");
}

TEST_F(Serving, APlayerWhoGoesForGoodForfeits) {
  start_and_settle();
  Competitor& stays = waiting();
  world.disconnect(to_play());
  for (int step = 0; step < 2000 && stays.client->in_match(); ++step, world.step()) {
    play_if_due(world, stays);
  }
  const std::vector<Entry> actions = world.stored().actions;
  EXPECT_TRUE(actions[actions.size() - 2].action.is<act::Forfeit>());
  EXPECT_EQ(actions.back().action, (Action{stays.match().seat(), act::Result{}}));
}

TEST(Service, WhenBothPlayersGoInAnyPhaseTheMatchEndsInBoundedTime) {
  std::set<Phase> phases;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    World world(seed);
    for (Competitor* player : {&world.add_player(), &world.add_player()}) player->client->queue("8-ball");
    world.pass(2000);
    for (std::uint64_t action = 0; action < seed % 8; ++action, world.step()) {
      for (Competitor& player : world.players) {
        play_if_due(world, player);
      }
    }
    if (!world.players[0].client->in_match()) continue;
    phases.insert(world.players[0].match().state().now.rules.phase);
    for (Competitor& player : world.players) world.disconnect(player);
    world.pass(7 * World::clock_ms);
    EXPECT_EQ(world.stored().seal.status, MatchStatus::aborted) << seed;
  }
  EXPECT_THAT(phases, ElementsAre(Phase::place, Phase::shoot, Phase::choose));
}

TEST_F(Serving, NothingIsSaidOfAnActionUntilItIsCommitted) {
  start();
  const std::size_t confirmed = first.hashes.size();
  world.faults.slow_commit = 1;
  ASSERT_TRUE(to_play().client->play(world.quick_action(first.match().state())));
  world.pass(2 * Client::patience_ms);
  EXPECT_THAT(first.hashes, SizeIs(confirmed));
  EXPECT_THAT(second.hashes, SizeIs(confirmed));
  world.faults.slow_commit = 0;
  world.step();
  EXPECT_THAT(first.hashes, SizeIs(confirmed + 1));
}

TEST_F(Serving, AFloodIsCutOffAndSoIsAVisitorWhoNeverLogsIn) {
  world.pass(1000);
  for (int count = 0; count <= 2 * ServiceLimits().messages_per_second; ++count) world.inject(first, msg::Queue{});
  EXPECT_THAT([&] { world.step(); }, testing::ThrowsMessage<ServerFault>(HasSubstr("Too many messages")));
  world.step();
  EXPECT_FALSE(first.connection);
  EXPECT_TRUE(second.connection);

  world.connect(first);
  first.client->disconnected();
  world.pass(std::int64_t{1000} * ServiceLimits().login_s);
  EXPECT_TRUE(first.connection);
  world.step();
  EXPECT_FALSE(first.connection);
}

TEST_F(Serving, ALongLogIsFetchedPageByPage) {
  start();
  for (int count = 0; first.match().chain().length() <= max_log_page && count < 1000; ++count, world.step()) {
    const MatchState& state = to_play().match().state();
    const bool may_place = state.now.rules.hand != Hand::none && state.now.rules.placements < max_placements;
    const Action placing{state.now.rules.turn, act::PlaceBall{.place = {-1'000'000, 1000 * count % 400'000}}};
    const Action nudge{state.now.rules.turn, act::Shoot{.shot = {.speed = 1000, .elevation = 45'000'000},
                                                        .safety = state.game().needs_call(state.now)}};
    const Action reracking{state.now.rules.turn, act::Choose{Choice::rerack}};
    ASSERT_TRUE(to_play().client->play(state.now.rules.phase == Phase::choose ? reracking
                                       : may_place                            ? placing
                                                                              : nudge));
  }
  world.disconnect(first);
  first.restart();
  first.hashes.clear();
  world.connect(first);
  world.pass(2000);
  EXPECT_GT(first.hashes.size(), max_log_page);
  EXPECT_EQ(first.hashes, second.hashes);
}

}  // namespace
}  // namespace cuelock::test
