#include "record/verify.hpp"
#include "sim/league/standings.hpp"
#include "sim/league/undo.hpp"
#include "tests/matchserver/tournaments/organised_tournament.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class Corrections : public OrganisedTournament {
 protected:
  msg::Preview preview(MatchId match, const RefereeRuling& ruling) {
    EXPECT_EQ(ask(third, msg::PreviewRuling{match, ruling.decision, ruling.shot, ruling.winner}), "");
    return last_heard<msg::Preview>(third);
  }
  /// The matches that count in the ratings.
  std::vector<MatchId> counting() {
    std::set<MatchId> found;
    for (const RatingChange& rating : latest_ratings(simulation.database)) {
      for (const PastResult& result : read_results(simulation.database, rating.account, rating.game)) {
        if (result.counts()) found.insert(result.match);
      }
    }
    return {found.begin(), found.end()};
  }
  std::vector<long> ratings() {
    std::map<AccountId, long> found;
    for (const RatingChange& rating : latest_ratings(simulation.database))
      found[rating.account] = std::lround(rating.after.rating * 100);
    const auto values = std::views::values(found);
    return {values.begin(), values.end()};
  }
  void reverse(MatchId match) { rule(match, *reversal_of(simulation.stored(match))); }
  std::string trail_words() {
    std::string words;
    for (const TrailStep& step : stored().trail)
      words += wording::official_words(step.by) + ": " + wording::step_words(step) + "\n";
    return words;
  }
};

TEST_F(Corrections, ARulingShowsAllThatItChangesAndItsReversalBringsEverythingBack) {
  begin(6);
  play_out();
  const Tournament before = stored();
  const std::vector<long> old_ratings = ratings();
  const RefereeRuling wrong{Decision::award_match, {}, 1};
  const msg::Preview shown = preview(1, wrong);
  EXPECT_EQ(stored(), before);
  EXPECT_THAT(shown.voided, ElementsAre(5, 7));
  EXPECT_THAT(shown.changes,
              testing::IsSupersetOf({"player 8 wins the match, in place of player 0.", "Open is running again.",
                                     "It no longer reads: Won by player 0.",
                                     "Final: it no longer counts that player 0 beat player 1 1–0 in match 7.",
                                     "Semi-finals: player 8 against player 4 is to be played."}));
  const std::string rating_before = std::to_string(std::lround(rating_of(first.account())));
  rule(1, wrong, shown.seen);
  EXPECT_THAT(shown.changes, Contains("The rating of player 0 goes from " + rating_before + " to " +
                                      std::to_string(std::lround(rating_of(first.account()))) + "."));
  concede_second_seats();
  restart();

  const msg::Preview back = preview(1, *reversal_of(simulation.stored(1)));
  EXPECT_THAT(back.restored, ElementsAre(5, 7));
  EXPECT_THAT(back.voided, ElementsAre(8));
  EXPECT_THAT(back.stopped, ElementsAre(9));
  reverse(1);
  EXPECT_THAT(counting(), ElementsAre(1, 2, 3, 4, 5, 6, 7));
  EXPECT_EQ(ratings(), old_ratings);
  EXPECT_EQ(stored().fixtures.at(4), before.fixtures[4]);
  EXPECT_EQ(stored().fixtures.at(6), before.fixtures[6]);
  EXPECT_THAT(winners(stored()), ElementsAre(0));
  EXPECT_THAT(trail_words(),
              HasSubstr("player 2: Ruled on player 0 against player 8: match 1 is awarded. That voided 2 "
                        "matches. That restored 2 matches."));
  for (MatchId match = 1; match <= 9; ++match) EXPECT_EQ(verify(simulation.stored(match), {}).detail, "");
  expect_ratings_verify();
}

TEST_F(Corrections, AVoidMatchThatIsAwardedAgainTakesThePlaceOfItsReplay) {
  begin();
  play_out();
  rule(1, {Decision::void_match});
  play_out();
  EXPECT_THAT(counting(), ElementsAre(2));
  reverse(1);
  EXPECT_THAT(counting(), ElementsAre(1));
  EXPECT_EQ(fixture().match, 1);

  skip_to(simulation.unix_ms() + 30 * day_ms);
  rule(2, {Decision::award_match, {}, 0});
  EXPECT_THAT(third.refusals, Contains(HasSubstr("lost its place in the draw")));
  EXPECT_THAT(counting(), ElementsAre(1));
}

TEST_F(Corrections, AMatchWhosePlayersNoLongerMeetCannotBeAwarded) {
  begin(2);
  play_out();
  rule(1, {Decision::award_match, {}, 1});
  rule(3, {Decision::award_match, {}, 0});
  EXPECT_THAT(third.refusals, Contains(HasSubstr("lost its place in the draw")));
  EXPECT_THAT(counting(), ElementsAre(1, 2));
}

TEST_F(Corrections, ARulingIsRefusedIfItWouldNowVoidWhatItsPreviewDidNotShow) {
  begin(2);
  leave(simulation.players[4], act::Concede{});
  simulation.pass(1000);
  const msg::Preview shown = preview(1, {Decision::void_match});
  EXPECT_FALSE(shown.disturbs_matches());
  play_out();
  rule(1, {Decision::void_match}, shown.seen);
  EXPECT_THAT(third.refusals, Contains(StartsWith("stale_ruling")));
  EXPECT_THAT(counting(), ElementsAre(1, 2, 3));
}

TEST_F(Corrections, AFrameThatWasAwardedInALiveMatchIsTakenBack) {
  plan.races = {3};
  begin();
  const RefereeRuling wrong{Decision::award_frame, {}, 1};
  EXPECT_THAT(preview(1, wrong).changes, ElementsAre("The score of player 0 against player 1 goes from 0–0 to 0–1."));
  rule(1, wrong);
  EXPECT_THAT(fixture().score, ElementsAre(0, 1));
  reverse(1);
  EXPECT_THAT(fixture().score, ElementsAre(0, 0));
  play_until([](const RulesState& rules) { return rules.shots[0] + rules.shots[1] > 1; });
  play_out();
  EXPECT_EQ(verify(simulation.stored(1), {}).detail, "");
  EXPECT_THAT(first.rollbacks, IsEmpty());
}

TEST_F(Corrections, NoWinnerIsNamedWhileTheFinalIsFlaggedOrOnceTheyAreBanned) {
  simulation.keeps_faults = true;
  begin();
  play_out();
  EXPECT_FALSE(second.client->flag(0, "A bad rack"));
  simulation.pass(1000);
  skip_to(simulation.unix_ms() + 3 * day_ms);
  EXPECT_EQ(wording::outcome_words(stored()), "The result awaits a referee");
  rule(1, {Decision::award_match, {}, 1});
  EXPECT_EQ(wording::outcome_words(stored()), "Won by player 1");
  EXPECT_EQ(wording::fixture_words(stored(), fixture()), "Awarded");
  reverse(1);
  EXPECT_EQ(wording::outcome_words(stored()), "Won by player 0");
  skip_to(simulation.unix_ms() + 30 * day_ms);
  simulation.command("ban\t" + first.name + "\tBecause");
  EXPECT_EQ(wording::outcome_words(stored()), "Nobody won");
}

TEST_F(Corrections, AResultByHandVoidsTheMatchAndUndoBringsItBackAfterARestart) {
  begin(2);
  play_out();
  const Tournament before = stored();
  EXPECT_EQ(
      arrange(
          {.what = Arrangement::result, .players = {"player 4", first.name}, .score = {{1, 0}}, .text = "Misheard"}),
      "");
  EXPECT_EQ(wording::fixture_words(stored(), fixture()), "Entered by hand");
  EXPECT_THAT(counting(), ElementsAre(2));
  restart();
  EXPECT_THAT(arrange({.what = Arrangement::undo, .step = 3}), StartsWith("stale_ruling"));
  EXPECT_EQ(arrange({.what = Arrangement::undo, .step = 4}), "");
  EXPECT_EQ(stored().fixtures, before.fixtures);
  EXPECT_THAT(counting(), ElementsAre(1, 2, 3));
  EXPECT_THAT(trail_words(),
              HasSubstr("Entered that player 4 beat player 0: Semi-finals, 1–0. That voided 2 matches. It "
                        "has been undone. Reason: Misheard\nplayer 2: Undid step 4."));
  expect_ratings_verify();
}

TEST_F(Corrections, ManyMatchesAreVoidedAndRestoredAFewAtATimeEvenThroughACrash) {
  plan.format = Format::round_robin;
  begin(10);
  play_out();
  for (const auto& [what, left] : {std::pair(Arrangement::undo, 0), std::pair(Arrangement::start, 66)}) {
    simulation.inject(third, msg::Arrange{what, 1});
    simulation.step();
    EXPECT_THAT(counting().size(), testing::AllOf(testing::Gt(20), testing::Lt(46)));
    restart();
    simulation.pass(3000);
    EXPECT_EQ(counting().size(), left);
  }
  EXPECT_EQ(stored().head.status, TournamentStatus::finished);
  expect_ratings_verify();
}

TEST_F(Corrections, UndoKeepsWhatPlayersHaveDoneSince) {
  arrange(Arrangement::create);
  arrange(Arrangement::enter, {first.name});
  arrange(Arrangement::enter, {third.name});
  ask(second, msg::Arrange{Arrangement::enter, 1});
  ask(first, msg::Arrange{Arrangement::check_in, 1});
  EXPECT_EQ(arrange(Arrangement::undo), "");
  ASSERT_EQ(stored().entrants.size(), 2);
  EXPECT_TRUE(stored().entrants[0].checked_in);
  EXPECT_EQ(name_of(1), second.name);
  EXPECT_EQ(arrange(Arrangement::undo), "");
  EXPECT_THAT(arrange(Arrangement::undo), HasSubstr("nothing to undo"));
}

TEST_F(Corrections, UndoingACancellationLeavesTheLiveMatchInItsPlace) {
  begin();
  arrange(Arrangement::cancel);
  restart();
  concede_second_seats();
  EXPECT_EQ(arrange(Arrangement::undo), "");
  EXPECT_EQ(wording::outcome_words(stored()), "Won by player 0");
  EXPECT_THAT(counting(), ElementsAre(1));
}

TEST_F(Corrections, UndoDoesNotBringBackABannedPlayer) {
  simulation.keeps_faults = true;
  plan.format = Format::round_robin;
  simulation.disconnect(first);
  begin(2);
  arrange(Arrangement::withdraw, {first.name});
  simulation.command("ban\t" + first.name + "\tBecause");
  EXPECT_EQ(arrange(Arrangement::undo), "");
  EXPECT_TRUE(stored().entrants[0].withdrawn);
}

TEST_F(Corrections, ACoOrganiserCorrectsAnyResultButTheirOwn) {
  begin(2);
  play_out();
  const auto correct = [&](const std::string& winner, const std::string& loser) {
    return ask(second, msg::Arrange{.what = Arrangement::result, .tournament = 1, .players = {winner, loser}});
  };
  EXPECT_THAT(correct(second.name, first.name), StartsWith("not_organiser"));
  EXPECT_EQ(arrange(Arrangement::add_organiser, {second.name}), "");
  EXPECT_EQ(stored().head.co_organisers.at(0).name, second.name);
  EXPECT_THAT(correct(second.name, first.name), StartsWith("own_match"));
  // That would void the final, which they lost.
  EXPECT_THAT(correct("player 4", first.name), StartsWith("own_match"));
  EXPECT_THAT(ask(second, msg::Arrange{Arrangement::add_organiser, 1, {}, {first.name}}), StartsWith("not_organiser"));
  EXPECT_EQ(ask(second, msg::Arrange{.what = Arrangement::announce, .tournament = 1, .text = "Well played"}), "");
  EXPECT_EQ(arrange(Arrangement::remove_organiser, {second.name}), "");
  EXPECT_THAT(ask(second, msg::Arrange{Arrangement::undo, 1}), StartsWith("not_organiser"));
}

TEST_F(Corrections, AnOrganiserCannotVoidTheirOwnLossByGivingUpTheirPlaceFirst) {
  plan.format = Format::round_robin;
  begin(1);
  arrange(Arrangement::hold);
  arrange(Arrangement::add_organiser, {"player 3"});
  concede_second_seats();
  TestPlayer& loser = simulation.players[3];
  EXPECT_EQ(ask(loser, msg::Arrange{Arrangement::substitute, 1, {}, {loser.name, third.name}}), "");
  EXPECT_THAT(ask(loser, msg::Arrange{Arrangement::replay, 1, {}, {second.name, third.name}}), StartsWith("own_match"));
}

TEST_F(Corrections, AnEditChangesOnlyMatchesThatHaveNotBegun) {
  begin(2);
  plan.races = {4};
  plan.rated = false;
  EXPECT_EQ(arrange(Arrangement::edit), "");
  EXPECT_THAT(trail_words(), HasSubstr("Changed the plan: the races from 1 to 4, rating from on to off."));
  play_out();
  EXPECT_EQ(fixture(0).race_to, 1);
  EXPECT_EQ(simulation.stored(3).header.options.race_to, 4);
  EXPECT_TRUE(simulation.stored(3).header.ranked);
  EXPECT_THAT(counting(), ElementsAre(1, 2));
  expect_ratings_verify();
  plan.format = Format::swiss;
  EXPECT_THAT(arrange(Arrangement::edit), HasSubstr("fixed at the start"));
}

TEST_F(Corrections, ASubstituteTakesOverAPlaceAndAnAnonymisedNameLeavesTheTrail) {
  simulation.keeps_faults = true;
  simulation.disconnect(first);
  begin();
  const TestPlayer& reserve = simulation.add_player();
  simulation.pass(1000);
  EXPECT_EQ(arrange(Arrangement::substitute, {first.name, reserve.name}), "");
  simulation.pass(1000);
  EXPECT_EQ(fixture().state, FixtureState::live);
  EXPECT_EQ(wording::entrant_words(stored().entrants[0]), "player 3 (for player 0)");
  simulation.command("anonymise\t" + first.name);
  EXPECT_THAT(announcement_text(msg::TournamentPage{stored()}), testing::Not(HasSubstr("player 0")));
  EXPECT_EQ(read_undo_records(simulation.database, 1).back().before.entrants.at(0).player.name, "");
}

}  // namespace
}  // namespace cuelock::test
