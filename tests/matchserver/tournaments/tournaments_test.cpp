#include "record/verify.hpp"
#include "sim/formats/table_file.hpp"
#include "tests/matchserver/tournaments/organised_tournament.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::test {
namespace {

using namespace database;
using namespace matchserver;
using namespace netcode;
using namespace record;

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(OrganisedTournament, ItsMatchesHaveItsOptionsAndAHandicapGoesToTheLowerSeedUnrated) {
  plan.races = {3};
  plan.options = {.breaks = BreakOrder::loser, .handicap_frames = 2};
  begin();
  restart();
  simulation.pass(1000);
  EXPECT_EQ(stored().head.plan.options, plan.options);
  EXPECT_EQ(simulation.stored().header.options.breaks, BreakOrder::loser);
  EXPECT_EQ(second.match().state().now.rules.frames[second.match().seat()], 2);
  play_out();
  EXPECT_THAT(latest_ratings(simulation.database), testing::IsEmpty());
  expect_ratings_verify();
}

TEST_F(OrganisedTournament, OptionsThatOnlyAFriendlyOrAnotherGameHasAreRefused) {
  plan.options = {.aiming_guide = true};
  EXPECT_THAT(arrange(Arrangement::create), HasSubstr("aiming guide"));
  plan.options = {.frame = {.target = 5}};
  EXPECT_THAT(arrange(Arrangement::create), HasSubstr("target is not an option of 9-ball"));
  plan.options.reset();
  plan.shot_clock_s = 0;
  EXPECT_THAT(arrange(Arrangement::create), HasSubstr("needs a shot clock or a chess clock"));
}

TEST_F(OrganisedTournament, OnlyAnOrganiserArrangesAndOnlyItsOwn) {
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::create, 0, plan}), StartsWith("not_organiser"));
  plan.sign_up = false;
  arrange(Arrangement::create);
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::enter, 1}), StartsWith("not_organiser"));
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::check_in, 1}), StartsWith("not_organiser"));
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::withdraw, 1, {}, {second.name}}), StartsWith("not_organiser"));
  simulation.command("grant\t" + hex(first.key.public_key()) + "\torganiser");
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::cancel, 1}), HasSubstr("Another key"));
}

TEST_F(OrganisedTournament, ABadPlanIsRefusedWithItsCause) {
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
  EXPECT_EQ(last_tournament(simulation.database), 0);
}

TEST_F(OrganisedTournament, AListWithAnUnknownNameChangesNothingAndATwinIsToldApart) {
  TestPlayer& twin = simulation.players.emplace_back(9);
  twin.name = "PLAYER 0";
  twin.restart();
  simulation.connect(twin);
  arrange(Arrangement::create);
  const std::string refusal = arrange(Arrangement::enter, {second.name, "nobody", first.name});
  EXPECT_THAT(refusal, HasSubstr("no player has the name, account or key \"nobody\""));
  EXPECT_EQ(stored().head.players, 0);
  EXPECT_EQ(arrange(Arrangement::enter, {first.name, "player 0 #" + hex(twin.account()).substr(0, 4)}), "");
  EXPECT_EQ(stored().head.players, 2);
}

TEST_F(OrganisedTournament, ItStartsOnTimeWithThoseWhoCheckedInSeededByRating) {
  beat(second, first);
  plan.starts_ms = simulation.unix_ms() + 2 * check_in_ms;
  arrange(Arrangement::create);
  for (TestPlayer* player : {&first, &third, &second}) EXPECT_EQ(ask(*player, msg::Arrange{Arrangement::enter, 1}), "");
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::check_in, 1}), HasSubstr("opens an hour before"));
  simulation.freeze(check_in_ms);
  for (TestPlayer* player : {&first, &second}) EXPECT_EQ(ask(*player, msg::Arrange{Arrangement::check_in, 1}), "");
  skip_to(plan.starts_ms.value() - Tournaments::check_in_after_outage_ms - 1000);
  simulation.pass(Tournaments::check_in_after_outage_ms + 2000);
  ASSERT_EQ(stored().entrants.size(), 2);
  EXPECT_EQ(stored().waiting_list.at(0).player.account, third.account());
  EXPECT_EQ(stored().entrants[0].player.account, second.account());
  EXPECT_TRUE(first.client->in_match());
  EXPECT_THAT(first.notices, testing::Contains("Open: Final."));
  EXPECT_THAT(ask(third, msg::Arrange{Arrangement::enter, 1}), HasSubstr("has started"));
}

TEST_F(OrganisedTournament, EveryMatchIsPlayedOnTheTableAndToTheRacesOfThePlan) {
  plan.table = table_values(preset_table("pool-8ft").spec());
  plan.final_race = 4;
  begin(1);
  restart();
  play_out();
  for (const MatchId match : {1, 2}) EXPECT_EQ(simulation.stored(match).header.table, plan.table);
  EXPECT_EQ(simulation.stored(1).header.options.race_to, 1);
  EXPECT_EQ(simulation.stored(2).header.options.race_to, 4);
}

TEST_F(OrganisedTournament, OneThatBeganUnderOtherRevisionsGoesOnUnderTodaysAndKeepsItsOwnOnRecord) {
  plan.table = table_values(preset_table("pool-8ft").spec());
  begin(1);
  TournamentHead head = stored().head;
  const int todays_physics = head.physics_revision++;
  const int todays_rules = head.rules_revision++;
  commit(simulation.database, std::vector<Write>{TournamentChange{head}});
  restart();
  play_out();
  const Header last = simulation.stored(2).header;
  EXPECT_EQ(last.physics_revision, todays_physics);
  EXPECT_EQ(last.rules_revision, todays_rules);
  EXPECT_EQ(last.table, plan.table);
  EXPECT_EQ(stored().head.physics_revision, head.physics_revision);
  EXPECT_EQ(stored().head.rules_revision, head.rules_revision);
}

TEST_F(OrganisedTournament, ANoShowStallsThenLosesByWalkoverButNotForAnOutage) {
  simulation.disconnect(first);
  begin();
  EXPECT_EQ(wording::fixture_words(stored(), fixture()), "Stalled: waiting for player 0");
  simulation.pass(grace_ms - 5000);
  simulation.crash_and_restart(60'000);
  simulation.connect(second);
  simulation.pass(grace_ms - 2000);
  EXPECT_EQ(fixture().state, FixtureState::called);
  simulation.pass(4000);
  EXPECT_EQ(fixture().state, FixtureState::walkover);
  EXPECT_EQ(stored().entrants[standings(stored())[0].entrant].player.name, second.name);
  EXPECT_EQ(stored().head.status, TournamentStatus::finished);
  EXPECT_EQ(last_match(simulation.database), 0);
}

TEST_F(OrganisedTournament, ACalledPlayerIsNotPairedFromTheQueue) {
  simulation.disconnect(first);
  begin();
  second.client->queue("9-ball");
  third.client->queue("9-ball");
  simulation.pass(5000);
  EXPECT_EQ(last_match(simulation.database), 0);
  simulation.connect(first);
  simulation.pass(2000);
  EXPECT_EQ(fixture().state, FixtureState::live);
  EXPECT_EQ(simulation.status().queued, 1);
}

TEST_F(OrganisedTournament, AbortingIsAWalkoverAndAVoidedMatchIsPlayedAgain) {
  begin();
  rule(1, {Decision::void_match});
  simulation.pass(1000);
  EXPECT_EQ(fixture().match, 2);
  leave(first, act::Abort{});
  simulation.pass(1000);
  EXPECT_EQ(fixture().state, FixtureState::walkover);
  EXPECT_EQ(fixture().winner, second.match().seat());
}

TEST_F(OrganisedTournament, TheBracketShowsADisputeAndAPause) {
  begin();
  EXPECT_FALSE(first.client->flag(0, "A bad rack"));
  simulation.pass(1000);
  EXPECT_THAT(page("/tournament/1").body, HasSubstr("Disputed"));
  rule(1, {Decision::uphold});
  rule(1, {Decision::pause});
  EXPECT_EQ(wording::fixture_words(stored(), fixture()), "Stalled: paused");
}

TEST_F(OrganisedTournament, ARulingAfterTheEndReopensTheBracketAndUndoesTheRatingsOfWhatItVoids) {
  begin(2);
  play_out();
  const Fixture opening = fixture(0);
  const MatchId final = fixture(2).match.value();
  const AccountId runner_up = stored().entrants[fixture(2).entrants[1].value()].player.account;
  const double before_final = ratings_of(simulation.database, final).at(1).before.rating;
  restart();
  rule(opening.match.value(), {Decision::award_match, {}, 1});
  EXPECT_EQ(stored().head.status, TournamentStatus::running);
  EXPECT_EQ(fixture(2).entrants[0], opening.entrants[1]);
  EXPECT_EQ(read_summary(simulation.database, final)->status, MatchStatus::aborted);
  EXPECT_EQ(verify(simulation.stored(final), {}).detail, "");
  EXPECT_NEAR(rating_of(runner_up), before_final, 1e-6);
  for (const Seat seat : {0, 1}) {
    EXPECT_EQ(third.ratings.value()[seat].rating,
              rating_of(simulation.stored(opening.match.value()).header.players[seat].account));
  }
  play_out();
  EXPECT_EQ(standings(stored())[0].entrant, opening.entrants[1]);

  simulation.freeze(Tournaments::amendable_ms + 1000);
  simulation.pass(1000);
  const Tournament settled = stored();
  rule(opening.match.value(), {Decision::award_match, {}, 0});
  EXPECT_EQ(stored(), settled);
}

TEST_F(OrganisedTournament, TheOrganiserGivesWalkoversAndABanWithdraws) {
  simulation.keeps_faults = true;
  simulation.disconnect(first);
  begin(2);
  EXPECT_EQ(arrange(Arrangement::walkover, {first.name}), "");
  EXPECT_THAT(arrange(Arrangement::walkover, {second.name}), HasSubstr("no match that is called"));
  simulation.command("ban\t" + second.name + "\tBecause");
  simulation.pass(1000);
  EXPECT_EQ(fixture(1).state, FixtureState::walkover);
  EXPECT_THAT(fixture(2).entrants, ElementsAre(0, 2));
  EXPECT_EQ(arrange(Arrangement::cancel), "");
  simulation.pass(2 * grace_ms);
  EXPECT_EQ(stored().head.status, TournamentStatus::cancelled);
}

TEST_F(OrganisedTournament, EveryFormatEndsThroughCrashesAndSlowCommits) {
  std::vector<std::string> names{first.name, second.name};
  for (int added = 0; added < 5; ++added) names.push_back(simulation.add_player().name);
  TournamentId id = 0;
  for (const Format format :
       {Format::single_elimination, Format::double_elimination, Format::round_robin, Format::swiss}) {
    plan.format = format;
    simulation.faults = {};
    restart();
    ask(third, msg::Arrange{Arrangement::create, 0, plan});
    ask(third, msg::Arrange{Arrangement::check_in, ++id, {}, names});
    const MatchId before = last_match(simulation.database);
    ASSERT_EQ(ask(third, msg::Arrange{Arrangement::start, id}), "");
    simulation.faults.slow_commit = 0.5;
    for (int round = 0; read_tournament(simulation.database, id)->head.status == TournamentStatus::running; ++round) {
      ASSERT_LT(round, 400);
      concede_second_seats();
      if (!simulation.chance(0.3)) continue;
      simulation.crash_and_restart(50'000);
      for (TestPlayer& player : simulation.players) simulation.connect(player);
    }
    const std::vector<Fixture> fixtures = read_tournament(simulation.database, id)->fixtures;
    EXPECT_EQ(std::ranges::count(fixtures, FixtureState::walkover, &Fixture::state), 0);
    EXPECT_EQ(std::ranges::count(fixtures, FixtureState::played, &Fixture::state),
              last_match(simulation.database) - before);
  }
}

}  // namespace
}  // namespace cuelock::test
