#include "record/verify.hpp"
#include "tests/matchserver/three_players.hpp"

namespace cuelock::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class Rigging : public ThreePlayers {
 protected:
  static constexpr int real_match = 20;

  TestPlayer& newcomer(InputKind input = InputKind::desktop) {
    TestPlayer& player = simulation.add_player(input);
    simulation.pass(1000);
    return player;
  }
  std::vector<LadderEntry> ladder(bool bots = false) {
    ask(third, msg::Look{.topic = Topic::ladder, .game = "9-ball", .bots = bots});
    return third.knows().ladder.value().rungs;
  }
  /// Starts a match in which the breaker concedes the first rack, with no shot played.
  std::pair<TestPlayer*, TestPlayer*> leader_and_trailer() {
    ask(first, msg::Invite{"9-ball", 3, true, second.account()});
    ask(second, msg::Join{second.knows().challenges.at(0).code});
    TestPlayer& trailer = to_play();
    TestPlayer& leader = waiting();
    leave(trailer, act::ConcedeFrame{});
    simulation.pass(1000);
    return {&leader, &trailer};
  }
};

TEST_F(Rigging, ConcessionsWithNoPlayEarnNothingAndGiveNoRank) {
  for (int match = 0; match < 10; ++match) {
    beat(first, second);
    beat(second, first);
  }
  const double before = rating_of(first.account());
  for (int match = 0; match < 20; ++match) beat(first, newcomer());
  EXPECT_LT(before, 1500);
  EXPECT_EQ(rating_of(first.account()), before);
  EXPECT_THAT(ladder(), AllOf(SizeIs(22), Each(Field(&LadderEntry::rank, std::nullopt))));
  expect_ratings_verify();
}

TEST_F(Rigging, WalkingOutCostsAsMuchAsAFullLoss) {
  beat(first, second);
  TestPlayer& loser = newcomer();
  beat(third, loser, real_match);
  EXPECT_NEAR(rating_of(second.account()), 1337.69, 0.01);
  EXPECT_EQ(rating_of(second.account()), rating_of(loser.account()));
  EXPECT_NEAR(rating_of(third.account()), 1662.31, 0.01);
}

TEST_F(Rigging, ARankComesOfRealMatchesAgainstThreeEstablishedPeople) {
  std::vector<TestPlayer*> club{&first, &second, &third, &newcomer()};
  const auto play_a_round = [&](bool reversed) {
    for (std::size_t one = 0; one < club.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other)
        beat(*club[reversed ? other : one], *club[reversed ? one : other], real_match);
    }
  };
  const auto pass_a_week = [&] {
    simulation.crash_and_restart(std::int64_t{8} * 86'400'000);
    restart();
  };
  for (const bool reversed : {false, true}) play_a_round(reversed);
  EXPECT_THAT(ladder(), Each(Field(&LadderEntry::rank, std::nullopt)));
  for (int week = 0; week < 3; ++week) {
    pass_a_week();
    for (const bool reversed : {false, true}) play_a_round(reversed);
  }
  beat(newcomer(), first, real_match);
  const std::vector<LadderEntry> rungs = ladder();
  ASSERT_THAT(rungs, SizeIs(5));
  EXPECT_EQ(rungs[0].rank, 1);
  EXPECT_GE(rungs[0].rating.rating, rungs[1].rating.rating);
  EXPECT_EQ(rungs[3].rank, 4);
  EXPECT_TRUE(rungs[4].provisional && !rungs[4].rank && rungs[4].rating.rating > rungs[0].rating.rating);
  expect_ratings_verify();
}

TEST_F(Rigging, ABanLeavesAnOpponentWhereTheyWouldBeWithoutThoseMatches) {
  simulation.keeps_faults = true;
  beat(first, third, real_match);
  const double alone = rating_of(first.account());
  for (int match = 0; match < 6; ++match) {
    beat(first, second, real_match);
    beat(second, first, real_match);
  }
  const double traded = rating_of(first.account());
  restart();
  for (int again = 0; again < 2; ++again) {
    simulation.command("ban\tplayer 1\tFarming");
    EXPECT_NEAR(rating_of(first.account()), alone, 1e-6);
    expect_ratings_verify();
    simulation.command("unban\tplayer 1");
    EXPECT_NEAR(rating_of(first.account()), traded, 1e-6);
    expect_ratings_verify();
  }
}

TEST_F(Rigging, AVoidedMatchLeavesTheLadder) {
  beat(first, second, real_match);
  EXPECT_THAT(ladder(), SizeIs(2));
  rule(1, {Decision::void_match});
  EXPECT_THAT(ladder(), IsEmpty());
  EXPECT_EQ(rating_of(first.account()), 1500);
  expect_ratings_verify();
}

TEST_F(Rigging, APlayerWhoIsARackDownCannotAbort) {
  const auto [leader, trailer] = leader_and_trailer();
  static_cast<void>(trailer->client->play({trailer->match().seat(), act::Abort{}}));
  simulation.pass(1000);
  EXPECT_EQ(simulation.stored().seal.status, MatchStatus::live);
  EXPECT_TRUE(leader->client->in_match() && trailer->client->in_match());
}

TEST_F(Rigging, APlayerWhoIsARackDownLosesByLettingTheClockRun) {
  const auto [leader, trailer] = leader_and_trailer();
  simulation.disconnect(*trailer);
  for (int step = 0; step < 2000 && leader->client->in_match(); ++step) {
    play_if_due(simulation, *leader);
    simulation.step();
  }
  EXPECT_EQ(summary_of(simulation.stored()).winner, leader->match().seat());
  EXPECT_LT(rating_of(simulation.stored().header.players[opponent(leader->match().seat())].account), 1400);
  EXPECT_EQ(verify(simulation.stored(), {}).detail, "");
}

TEST_F(Rigging, APersonMeetsABotOnlyByChoiceAndUnrated) {
  TestPlayer& bot = newcomer(InputKind::bot);
  bot.client->queue("9-ball");
  first.client->queue("9-ball");
  simulation.pass(60'000);
  EXPECT_EQ(last_match(simulation.database), 0);
  ask(bot, msg::Invite{"9-ball", {}, true, second.account()});
  EXPECT_FALSE(second.knows().challenges.at(0).ranked);

  first.client->queue("9-ball", false, true);
  simulation.pass(20'000);
  ASSERT_TRUE(first.client->in_match());
  EXPECT_FALSE(simulation.stored().header.ranked);
  leave(first, act::Concede{});
  simulation.pass(1000);
  EXPECT_THAT(latest_ratings(simulation.database), IsEmpty());
}

TEST_F(Rigging, BotsHaveALadderOfTheirOwn) {
  beat(first, second);
  TestPlayer& bot = newcomer(InputKind::bot);
  beat(bot, newcomer(InputKind::bot));
  for (const bool bots : {false, true})
    EXPECT_THAT(ladder(bots), AllOf(SizeIs(2), Each(Field(&LadderEntry::player, Field(&PlayerTag::bot, bots)))));
  EXPECT_THAT(page("/ladder/9-ball/bots").body, AllOf(HasSubstr(bot.name), Not(HasSubstr(first.name))));
  EXPECT_THAT(page("/ladder/9-ball").body, AllOf(Not(HasSubstr(bot.name)), HasSubstr(first.name)));
}

TEST_F(Rigging, TheRackOfAMatchIsHiddenUntilItIsBrokenAndTheRecordVerifies) {
  beat(first, second, 3);
  const Replay match = simulation.stored();
  EXPECT_TRUE(match.header.hidden_rack);
  EXPECT_EQ(verify(match, simulation.key.public_key()).detail, "");
  EXPECT_EQ(first.hashes, second.hashes);
  EXPECT_THAT(match.notes, IsEmpty());
}

}  // namespace
}  // namespace cuelock::test
