#include "matchserver/web/site.hpp"
#include "record/verify.hpp"
#include "sim/formats/table_file.hpp"
#include "tests/matchserver/three_players.hpp"

namespace cuelock::test {
namespace {

using namespace database;
using namespace matchserver;
using namespace netcode;
using namespace record;

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Organising : public ClubNight {
 protected:
  static constexpr int grace_s = 20;
  static constexpr std::int64_t grace_ms = std::int64_t{1000} * grace_s;
  TournamentPlan plan{
      .name = "Open", .game = "9-ball", .races = {1}, .shot_clock_s = 30, .grace_s = grace_s, .lag = false};

  std::string arrange(Arrangement what, std::vector<std::string> players = {}) {
    return ask(third, msg::Arrange{what, 1, plan, std::move(players)});
  }
  /// With `first`, `second` and as many more.
  void begin(int more = 0) {
    std::vector<std::string> names{first.name, second.name};
    for (int added = 0; added < more; ++added) names.push_back(world.add_player().name);
    ASSERT_EQ(arrange(Arrangement::create), "");
    ASSERT_EQ(arrange(Arrangement::check_in, names), "");
    ASSERT_EQ(arrange(Arrangement::start), "");
  }
  Tournament stored() { return read_tournament(world.database, 1).value(); }
  Fixture fixture(int number = 0) { return stored().fixtures.at(number); }

  /// Whoever is in the second seat of a match concedes it.
  void concede_second_seats() {
    for (Competitor& player : world.players) {
      if (player.connection && player.client->in_match() && player.match().seat() == 1) leave(player, act::Concede{});
    }
    world.pass(1500);
  }
  void play_out() {
    for (int round = 0; stored().head.status == TournamentStatus::running; ++round) {
      ASSERT_LT(round, 200);
      concede_second_seats();
    }
  }
};

TEST_F(Organising, OnlyAnOrganiserArrangesAndOnlyItsOwn) {
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::create, 0, plan}), StartsWith("not_organiser"));
  plan.sign_up = false;
  arrange(Arrangement::create);
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::enter, 1}), StartsWith("not_organiser"));
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::check_in, 1}), StartsWith("not_organiser"));
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::withdraw, 1, {}, {second.name}}), StartsWith("not_organiser"));
  world.command("grant\t" + hex(first.key.public_key()) + "\torganiser");
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::cancel, 1}), HasSubstr("Another key"));
}

TEST_F(Organising, ABadPlanIsRefusedWithItsCause) {
  const auto refusal = [&](const std::function<void(TournamentPlan&)>& spoil) {
    TournamentPlan bad = plan;
    spoil(bad);
    return ask(third, msg::Arrange{Arrangement::create, 0, bad});
  };
  EXPECT_THAT(refusal([](TournamentPlan& bad) { bad.races = {2, 0}; }), HasSubstr("A race must be"));
  EXPECT_THAT(refusal([](TournamentPlan& bad) { bad.name = " "; }), HasSubstr("name has"));
  EXPECT_THAT(refusal([](TournamentPlan& bad) { bad.game = "darts"; }), StartsWith("unknown_game"));
  EXPECT_THAT(refusal([](TournamentPlan& bad) { bad.shot_clock_s = 0; }), HasSubstr("clock"));
  EXPECT_THAT(refusal([](TournamentPlan& bad) { bad.starts_ms = 5; }), HasSubstr("has passed"));
  EXPECT_THAT(refusal([](TournamentPlan& bad) { bad.table = table_values(preset_table("carom-10ft").spec()); }),
              HasSubstr("No match could start"));
  EXPECT_EQ(last_tournament(world.database), 0);
}

TEST_F(Organising, AListWithAnUnknownOrAmbiguousNameChangesNothing) {
  Competitor& twin = world.players.emplace_back(9);
  twin.name = "PLAYER 0";
  twin.restart();
  world.connect(twin);
  arrange(Arrangement::create);
  const std::string refusal = arrange(Arrangement::enter, {second.name, "nobody", first.name});
  EXPECT_THAT(refusal, HasSubstr("no player has the name, account or key \"nobody\""));
  EXPECT_THAT(refusal, HasSubstr(hex(twin.account())));
  EXPECT_EQ(stored().head.players, 0);
  EXPECT_EQ(arrange(Arrangement::enter, {hex(first.account()), hex(twin.key.public_key())}), "");
  EXPECT_EQ(stored().head.players, 2);
}

TEST_F(Organising, ItStartsOnTimeWithThoseWhoCheckedInSeededByRating) {
  beat(second, first);
  plan.starts_ms = world.unix_ms() + 2 * check_in_ms;
  arrange(Arrangement::create);
  for (Competitor* player : {&first, &third, &second}) EXPECT_EQ(ask(*player, msg::Arrange{Arrangement::enter, 1}), "");
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::check_in, 1}), HasSubstr("opens an hour before"));
  world.freeze(check_in_ms);
  for (Competitor* player : {&first, &second}) EXPECT_EQ(ask(*player, msg::Arrange{Arrangement::check_in, 1}), "");
  world.freeze(check_in_ms);
  world.pass(2000);
  ASSERT_EQ(stored().entrants.size(), 2);
  EXPECT_EQ(stored().entrants[0].player.account, second.account());
  EXPECT_TRUE(first.client->in_match());
  EXPECT_THAT(first.notices, testing::Contains("Open: Final."));
  EXPECT_THAT(ask(third, msg::Arrange{Arrangement::enter, 1}), HasSubstr("has started"));
}

TEST_F(Organising, EveryMatchIsPlayedOnTheTableAndToTheRacesOfThePlan) {
  plan.table = table_values(preset_table("pool-8ft").spec());
  plan.final_race = 4;
  begin(1);
  restart();
  play_out();
  for (const MatchId match : {1, 2}) EXPECT_EQ(world.stored(match).header.table, plan.table);
  EXPECT_EQ(world.stored(1).header.options.race_to, 1);
  EXPECT_EQ(world.stored(2).header.options.race_to, 4);
}

TEST_F(Organising, ANoShowStallsThenLosesByWalkoverButNotForAnOutage) {
  world.disconnect(first);
  begin();
  EXPECT_EQ(fixture_words(stored(), fixture()), "Stalled: waiting for player 0");
  world.pass(grace_ms - 5000);
  world.crash_and_restart(60'000);
  world.connect(second);
  world.pass(grace_ms - 2000);
  EXPECT_EQ(fixture().state, FixtureState::called);
  world.pass(4000);
  EXPECT_EQ(fixture().state, FixtureState::walkover);
  EXPECT_EQ(stored().entrants[standings(stored())[0].entrant].player.name, second.name);
  EXPECT_EQ(stored().head.status, TournamentStatus::finished);
  EXPECT_EQ(last_match(world.database), 0);
}

TEST_F(Organising, ACalledPlayerIsNotPairedFromTheQueue) {
  world.disconnect(first);
  begin();
  second.client->queue("9-ball");
  third.client->queue("9-ball");
  world.pass(5000);
  EXPECT_EQ(last_match(world.database), 0);
  world.connect(first);
  world.pass(2000);
  EXPECT_EQ(fixture().state, FixtureState::live);
  EXPECT_EQ(world.census().queued, 1);
}

TEST_F(Organising, AbortingIsAWalkoverAndAVoidedMatchIsPlayedAgain) {
  begin();
  rule(1, {Decision::void_match});
  world.pass(1000);
  EXPECT_EQ(fixture().match, 2);
  leave(first, act::Abort{});
  world.pass(1000);
  EXPECT_EQ(fixture().state, FixtureState::walkover);
  EXPECT_EQ(fixture().winner, second.match().seat());
}

TEST_F(Organising, TheBracketShowsADisputeAndAPause) {
  begin();
  EXPECT_FALSE(first.client->flag(0, "A bad rack"));
  world.pass(1000);
  EXPECT_THAT(web_page(world.database, "", "/tournament/1", 0).body, HasSubstr("Disputed"));
  rule(1, {Decision::uphold});
  rule(1, {Decision::pause});
  EXPECT_EQ(fixture_words(stored(), fixture()), "Stalled: paused");
}

TEST_F(Organising, ARulingAfterTheEndReopensTheBracketAndUndoesTheRatingsOfWhatItVoids) {
  begin(2);
  play_out();
  const Fixture opening = fixture(0);
  const MatchId final = fixture(2).match.value();
  const AccountId runner_up = stored().entrants[fixture(2).entrants[1].value()].player.account;
  const double before_final = ratings_of(world.database, final).at(1).before.rating;
  restart();
  rule(opening.match.value(), {Decision::award_match, {}, 1});
  EXPECT_EQ(stored().head.status, TournamentStatus::running);
  EXPECT_EQ(fixture(2).entrants[0], opening.entrants[1]);
  EXPECT_EQ(read_summary(world.database, final)->status, MatchStatus::aborted);
  EXPECT_EQ(verify(world.stored(final), {}).detail, "");
  EXPECT_NEAR(rating_of(runner_up), before_final, 1e-6);
  for (const Seat seat : {0, 1}) {
    EXPECT_EQ(third.ratings.value()[seat].rating,
              rating_of(world.stored(opening.match.value()).header.players[seat].account));
  }
  play_out();
  EXPECT_EQ(standings(stored())[0].entrant, opening.entrants[1]);

  world.freeze(Director::amendable_ms + 1000);
  world.pass(1000);
  const Tournament settled = stored();
  rule(opening.match.value(), {Decision::award_match, {}, 0});
  EXPECT_EQ(stored(), settled);
}

TEST_F(Organising, TheOrganiserGivesWalkoversAndABanWithdraws) {
  world.keeps_faults = true;
  world.disconnect(first);
  begin(2);
  EXPECT_EQ(arrange(Arrangement::walkover, {first.name}), "");
  EXPECT_THAT(arrange(Arrangement::walkover, {second.name}), HasSubstr("no match that is called"));
  world.command("ban\t" + second.name + "\tBecause");
  world.pass(1000);
  EXPECT_EQ(fixture(1).state, FixtureState::walkover);
  EXPECT_THAT(fixture(2).entrants, ElementsAre(0, 2));
  EXPECT_EQ(arrange(Arrangement::cancel), "");
  world.pass(2 * grace_ms);
  EXPECT_EQ(stored().head.status, TournamentStatus::cancelled);
}

TEST_F(Organising, EveryFormatEndsThroughCrashesAndSlowCommits) {
  std::vector<std::string> names{first.name, second.name};
  for (int added = 0; added < 5; ++added) names.push_back(world.add_player().name);
  TournamentId id = 0;
  for (const Format format :
       {Format::single_elimination, Format::double_elimination, Format::round_robin, Format::swiss}) {
    plan.format = format;
    world.faults = {};
    restart();
    ask(third, msg::Arrange{Arrangement::create, 0, plan});
    ask(third, msg::Arrange{Arrangement::check_in, ++id, {}, names});
    const MatchId before = last_match(world.database);
    ASSERT_EQ(ask(third, msg::Arrange{Arrangement::start, id}), "");
    world.faults.slow_commit = 0.5;
    for (int round = 0; read_tournament(world.database, id)->head.status == TournamentStatus::running; ++round) {
      ASSERT_LT(round, 400);
      concede_second_seats();
      if (!world.chance(0.3)) continue;
      world.crash_and_restart(50'000);
      for (Competitor& player : world.players) world.connect(player);
    }
    const std::vector<Fixture> fixtures = read_tournament(world.database, id)->fixtures;
    EXPECT_EQ(std::ranges::count(fixtures, FixtureState::walkover, &Fixture::state), 0);
    EXPECT_EQ(std::ranges::count(fixtures, FixtureState::played, &Fixture::state), last_match(world.database) - before);
  }
}

}  // namespace
}  // namespace cuelock::test
