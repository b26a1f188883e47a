#include <limits>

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

const Presence standing{CueLine{{0.5, -0.25, 0.03}, {0.6, 0.8, 0}}, HeadPose{{-1.5, 0, 0.75}, {0.5, 0.5, 0.5, 0.5}}};

std::optional<InputKind> recorded_input(ServerSimulation& simulation, const TestPlayer& player) {
  return simulation.stored(player.match().id()).header.players[player.match().seat()].input;
}

TEST_F(TwoPlayers, APlayerWhoAsksForTheSameInputWaitsForItAndTheMatchRecordsEach) {
  TestPlayer& headset = simulation.add_player(InputKind::vr);
  TestPlayer& bot = simulation.add_player(InputKind::bot);
  TestPlayer& other_headset = simulation.add_player(InputKind::vr);
  headset.client->queue("8-ball", true);
  first.client->queue("8-ball", false, true);
  simulation.pass(60'000);
  EXPECT_EQ(headset.client->queued(), "8-ball");
  bot.client->queue("8-ball");
  simulation.pass(1000);
  other_headset.client->queue("8-ball");
  simulation.pass(1000);
  ASSERT_TRUE(first.client->in_match() && headset.client->in_match());
  EXPECT_EQ(headset.match().id(), other_headset.match().id());
  EXPECT_EQ(headset.client->queued(), std::nullopt);
  EXPECT_EQ(recorded_input(simulation, headset), InputKind::vr);
  EXPECT_EQ(recorded_input(simulation, first), InputKind::desktop);
  EXPECT_EQ(recorded_input(simulation, bot), InputKind::bot);
}

TEST_F(TwoPlayers, ABotCannotQueueAsAHeadset) {
  TestPlayer& headset = simulation.add_player(InputKind::vr);
  TestPlayer& bot = simulation.add_player(InputKind::bot);
  headset.client->queue("8-ball", true);
  simulation.pass(1000);
  simulation.inject(bot, msg::Queue{"8-ball", InputKind::vr});
  simulation.pass(5000);
  EXPECT_EQ(last_match(simulation.database), 0);
}

TEST(MatchQueue, APlayerInBetweenWhoFitsNeitherKeepsNobodyApart) {
  MatchQueue queue;
  queue.join({1}, "8-ball", {1500}, 0, {InputKind::vr, true});
  queue.join({2}, "8-ball", {1510}, 0, {InputKind::desktop, true});
  queue.join({3}, "8-ball", {1520}, 0, {InputKind::vr, false});
  const std::vector<Pairing> pairings = queue.pair(0);
  ASSERT_THAT(pairings, SizeIs(1));
  EXPECT_THAT(pairings[0].accounts, ElementsAre(AccountId{1}, AccountId{3}));
}

TEST_F(TwoPlayers, AScreenIsToldTheOffersTheClockAndTheRatings) {
  const Client& client = *first.client;
  EXPECT_FALSE(client.online());
  simulation.pass(1000);
  EXPECT_TRUE(client.online());
  EXPECT_EQ(client.ratings().at("8-ball"), Rating());
  const msg::GameOffer offer = client.games().at("8-ball");
  start_and_settle();
  EXPECT_EQ(offer.table, first.match().chain().header().table);
  EXPECT_EQ(offer.options, first.match().chain().header().options);

  const std::int64_t before_ms = client.clock_ms().value();
  simulation.pass(7000);
  EXPECT_EQ(client.clock_ms(), before_ms - 7000);
  EXPECT_NEAR(static_cast<double>(before_ms), ServerSimulation::clock_ms, 1000);
  leave(first, act::Concede{});
  simulation.pass(1000);
  EXPECT_EQ(client.clock_ms(), std::nullopt);
  EXPECT_EQ(client.rating_move().value().before, Rating());
  EXPECT_LT(client.rating_move().value().after.rating, 1400);
  EXPECT_EQ(client.ratings().at("8-ball"), client.rating_move().value().after);
  simulation.disconnect(first);
  EXPECT_FALSE(client.online());
}

TEST_F(TwoPlayers, APlayerWhoThinksForLongMayPlayAtEveryMoment) {
  start_and_settle();
  const TestPlayer& thinker = to_play();
  simulation.faults.delay = 1;
  for (std::int64_t ms = 0; ms < 2 * netcode::retry_interval_ms + 5000;
       ms += ServerSimulation::step_ms, simulation.step()) {
    ASSERT_TRUE(thinker.client->my_turn());
  }
}

TEST_F(TwoPlayers, APoseReachesTheOpponentAloneWithoutWaitingForTheDiskAndABadOneDoesNot) {
  start();
  simulation.faults.slow_commit = 1;
  ASSERT_TRUE(to_play().client->play(simulation.quick_action(first.match().state())));
  simulation.step();
  first.client->show({});
  first.client->show(standing);
  simulation.step();
  first.client->show({CueLine{{std::numeric_limits<double>::quiet_NaN(), 0, 0}}});
  simulation.inject(first, msg::Pose{1, {CueLine{{30, 0, 0}}}});
  simulation.inject(first, msg::Pose{1, {CueLine{{}, {0, 0, 0}}}});
  simulation.inject(first, msg::Pose{2, standing});
  simulation.faults.slow_commit = 0;
  simulation.pass(1000);
  EXPECT_THAT(second.poses, ElementsAre(standing));
  EXPECT_THAT(first.poses, IsEmpty());
  EXPECT_THAT(first.refusals, ElementsAre(HasSubstr("within 20 m"), HasSubstr("unit axis")));
}

TEST_F(TwoPlayers, PosesSavedUpByAStallAreDroppedAndCostTheNextActionNothing) {
  start();
  TestPlayer& player = to_play();
  const TestPlayer& watcher = waiting();
  for (int count = 0; count < 1200; ++count) simulation.inject(player, msg::Pose{1, standing});
  ASSERT_TRUE(player.client->play(simulation.quick_action(player.match().state())));
  simulation.step();
  EXPECT_EQ(watcher.match().chain().length(), 2);
  EXPECT_THAT(watcher.poses, SizeIs(1));
  EXPECT_TRUE(player.connection);
}

TEST_F(TwoPlayers, AClientThatIsShownAPoseEveryFrameSendsTwentyASecond) {
  start();
  for (std::int64_t ms = 2000; ms < 3000; ms += 5) {
    first.client->show(standing);
    ASSERT_TRUE(first.client->tick(ms));
  }
  const std::vector<std::string> sent = first.client->take_outgoing();
  EXPECT_EQ(std::ranges::count(sent, encode(ClientMessage(msg::Pose{1, standing}))), 20);
}

TEST_F(TwoPlayers, AStreamOfPosesDoesNotHideALostAction) {
  start();
  TestPlayer& player = to_play();
  TestPlayer& watcher = waiting();
  ASSERT_TRUE(player.client->play(simulation.quick_action(player.match().state())));
  player.client->take_outgoing();
  for (std::int64_t ms = 0; ms < netcode::retry_interval_ms + 1000;
       ms += ServerSimulation::step_ms, simulation.step()) {
    watcher.client->show(standing);
  }
  EXPECT_EQ(watcher.match().chain().length(), 2);
}

TEST_F(TwoPlayers, AFlagIsNotedLiveOrAfterTheEndAndARefusalIsNotFatal) {
  EXPECT_EQ(first.client->flag(0, "Early.").value().code, RefusalCode::unknown_match);
  start_and_settle();
  EXPECT_EQ(first.client->flag(999, "Late.").value().code, RefusalCode::illegal_flag);
  EXPECT_EQ(first.client->flag(2, " ").value().code, RefusalCode::illegal_flag);
  EXPECT_FALSE(first.client->flag(2, "A push."));
  EXPECT_FALSE(first.client->flag(2, "Again."));
  simulation.pass(1000);
  EXPECT_THAT(second.notes, SizeIs(1));
  EXPECT_THAT(first.refusals, ElementsAre("illegal_flag: That action is flagged already."));
  leave(first, act::Concede{});
  simulation.pass(60'000);
  simulation.disconnect(first);
  EXPECT_FALSE(first.client->flag(1, "The place."));
  simulation.connect(first);
  simulation.pass(30'000);
  EXPECT_THAT(dispute_state_of(simulation.stored().notes).open, SizeIs(2));
  EXPECT_THAT(first.refusals, SizeIs(1));
}

TEST_F(TwoPlayers, AGameThatIsNotOnOfferIsReportedAndNotAskedForAgain) {
  first.client->queue("darts");
  simulation.pass(30'000);
  EXPECT_THAT(first.refusals, ElementsAre(HasSubstr("unknown_game")));
  EXPECT_FALSE(first.client->wants_match());
}

class Rematches : public TwoPlayers {
 protected:
  void SetUp() override {
    start("9-ball");
    finish();
    first.client->answer_rematch(true);
    simulation.pass(1000);
  }
  void finish() {
    leave(first, act::Concede{});
    while (first.client->in_match() || second.client->in_match()) simulation.step();
  }
  auto states() const { return std::pair(first.client->rematch(), second.client->rematch()); }
};

TEST_F(Rematches, OneThatIsAcceptedLongAfterIsTheSameGameWithTheSeatsChanged) {
  const Seat seat = first.match().seat();
  simulation.pass(60'000);
  EXPECT_EQ(states(), std::pair(RematchState::asked, RematchState::offered));
  second.client->queue("8-ball");
  second.client->answer_rematch(true);
  simulation.pass(1000);
  EXPECT_EQ(first.match().id(), 2);
  EXPECT_EQ(second.match().chain().header().game, "9-ball");
  EXPECT_EQ(first.match().seat(), opponent(seat));
  EXPECT_EQ(states(), std::pair(RematchState::none, RematchState::none));
  simulation.add_player().client->queue("8-ball");
  simulation.pass(5000);
  EXPECT_EQ(last_match(simulation.database), 2);
}

TEST_F(Rematches, OneCanBeWithdrawnOrDeclined) {
  first.client->answer_rematch(false);
  simulation.pass(1000);
  EXPECT_EQ(states(), std::pair(RematchState::none, RematchState::none));
  first.client->answer_rematch(true);
  simulation.pass(1000);
  second.client->answer_rematch(false);
  simulation.pass(30'000);
  EXPECT_EQ(states(), std::pair(RematchState::declined, RematchState::none));
  EXPECT_EQ(last_match(simulation.database), 1);
}

TEST_F(Rematches, AnOpponentWhoLeavesOrPlaysSomeoneElseHasDeclined) {
  simulation.disconnect(second);
  simulation.pass(1000);
  EXPECT_EQ(states(), std::pair(RematchState::declined, RematchState::none));
  simulation.connect(second);
  simulation.pass(1000);
  first.client->answer_rematch(true);
  second.client->queue("8-ball");
  simulation.add_player().client->queue("8-ball");
  simulation.pass(2000);
  EXPECT_EQ(first.client->rematch(), RematchState::declined);
  EXPECT_EQ(second.match().id(), 2);
}

TEST_F(Rematches, AStrangerCannotAcceptOne) {
  const TestPlayer& stranger = simulation.add_player();
  simulation.pass(1000);
  simulation.inject(stranger, msg::Rematch{1});
  simulation.pass(1000);
  EXPECT_EQ(last_match(simulation.database), 1);
}

TEST_F(Rematches, ABadNetworkGivesExactlyOneForEachAgreement) {
  simulation.faults = {.drop = 0.1, .duplicate = 0.2, .delay = 0.2, .slow_commit = 0.3};
  for (MatchId next = 2; next < 30; ++next) {
    for (int step = 0; first.match().id() < next || second.match().id() < next; ++step, simulation.step()) {
      ASSERT_LT(step, 2000);
      if (first.match().id() < next) first.client->answer_rematch(true);
      if (second.client->rematch() == RematchState::offered) second.client->answer_rematch(true);
    }
    if (first.client->in_match()) finish();
    // Longer than any message is delayed.
    simulation.pass(7000);
    ASSERT_EQ(last_match(simulation.database), next);
  }
}

}  // namespace
}  // namespace cuelock::test
