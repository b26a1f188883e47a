#include "tests/matchserver/three_players.hpp"

namespace cuelock::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class ReadyCheck : public ThreePlayers {
 protected:
  void SetUp() override {
    ThreePlayers::SetUp();
    for (TestPlayer& player : simulation.players) {
      player.ready_check = true;
      player.restart();
    }
    restart();
  }
  void queue_both() {
    for (TestPlayer* player : {&first, &second}) player->client->queue("8-ball");
    simulation.pass(2000);
    ASSERT_TRUE(first.knows().ready_check && second.knows().ready_check);
  }
};

TEST_F(ReadyCheck, AMatchStartsOnlyWhenBothHaveSaidSo) {
  queue_both();
  ask(first, msg::Ready{});
  simulation.pass(20'000);
  EXPECT_EQ(last_match(simulation.database), 0);
  ask(second, msg::Ready{});
  EXPECT_TRUE(first.client->in_match() && second.client->in_match());
  EXPECT_FALSE(second.knows().ready_check);
}

TEST_F(ReadyCheck, APersonsRoomOutlastsTheirConnectionAndItsGuestIsCalledWhenTheyAreBack) {
  ask(first, msg::Invite{"9-ball"});
  const std::string code = first.knows().invitation.value().code;
  simulation.disconnect(first);
  simulation.pass(60'000);
  EXPECT_THAT(ask(second, msg::Join{code}), HasSubstr("has stepped away"));
  simulation.connect(first);
  simulation.pass(1000);
  for (TestPlayer* player : {&first, &second}) {
    ASSERT_TRUE(player->knows().ready_check);
    ask(*player, msg::Ready{});
  }
  EXPECT_TRUE(first.client->in_match() && second.client->in_match());
}

TEST_F(ReadyCheck, AChallengeEndsWithItsConnectionAndAKeptRoomStillExpires) {
  ask(first, msg::Invite{.game = "9-ball", .to = second.account()});
  ask(third, msg::Invite{"9-ball"});
  const std::string code = third.knows().invitation.value().code;
  for (TestPlayer* player : {&first, &third}) simulation.disconnect(*player);
  simulation.pass(1000);
  EXPECT_THAT(second.knows().challenges, IsEmpty());
  simulation.connect(third);
  simulation.pass(1000);
  EXPECT_EQ(third.knows().invitation.value().code, code);
  simulation.disconnect(third);
  simulation.pass(1'800'000);
  EXPECT_THAT(ask(second, msg::Join{code}), testing::AllOf(HasSubstr("code"), testing::Not(HasSubstr("away"))));
}

TEST_F(ReadyCheck, OneWhoIsAwayLosesOnlyTheirPlaceAndTheOtherKeepsTheirs) {
  queue_both();
  ask(first, msg::Ready{});
  simulation.pass(60'000);
  EXPECT_EQ(last_match(simulation.database), 0);
  EXPECT_THAT(latest_ratings(simulation.database), IsEmpty());
  EXPECT_FALSE(second.client->queued());
  EXPECT_THAT(first.notices, Contains(HasSubstr("not ready")));

  third.client->queue("8-ball");
  simulation.pass(2000);
  ask(first, msg::Ready{});
  ask(third, msg::Ready{});
  EXPECT_TRUE(first.client->in_match() && third.client->in_match());
}

TEST_F(ReadyCheck, DecliningOrDroppingOutEndsItAtOnce) {
  queue_both();
  ask(second, msg::Ready{false});
  EXPECT_FALSE(first.knows().ready_check || second.client->queued());
  queue_both();
  simulation.disconnect(second);
  simulation.pass(1000);
  EXPECT_FALSE(first.knows().ready_check);
  EXPECT_TRUE(first.client->queued());
}

TEST_F(ReadyCheck, TheHostOfARoomIsAskedWhenSomebodyJoins) {
  ask(first, msg::Invite{"9-ball", {}, true});
  simulation.pass(20'000);
  ask(second, msg::Join{first.knows().invitation.value().code});
  EXPECT_FALSE(second.knows().ready_check);
  EXPECT_EQ(last_match(simulation.database), 0);
  ask(first, msg::Ready{});
  EXPECT_TRUE(second.client->in_match());
}

TEST_F(ReadyCheck, AnAnswerGivenBeforeTheQuestionCountsForNothing) {
  ask(first, msg::Ready{});
  ask(second, msg::Ready{});
  queue_both();
  EXPECT_EQ(last_match(simulation.database), 0);
}

}  // namespace
}  // namespace cuelock::test
