#include <map>
#include <set>

#include "sim/formats/league_sheets.hpp"
#include "tests/sim/league/club_evening.hpp"

namespace cuelock::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

bool in_first_stage(const Fixture& fixture) {
  return fixture.section != Section::final;
}

std::map<std::string, int> races_by_round(const Tournament& tournament) {
  std::map<std::string, int> races;
  for (const Fixture& fixture : tournament.fixtures)
    races[round_title(tournament, RoundId{fixture.section, fixture.round})] = fixture.race_to;
  return races;
}

TEST(Groups, SeedsSnakeThroughThemAndTheirQualifiersMeetAgainOnlyInTheFinal) {
  for (const int groups : {2, 4, 8, 16}) {
    ClubEvening evening({.format = Format::round_robin, .groups = groups, .knockout_of = 2 * groups}, 4 * groups);
    const Tournament& tournament = evening.tournament;
    EXPECT_EQ(tournament.entrants[groups - 1].group, groups);
    EXPECT_EQ(tournament.entrants[groups].group, groups);
    EXPECT_EQ(tournament.entrants[groups + groups].group, 1);
    evening.play(ClubEvening::better_seed, in_first_stage);
    std::map<int, std::set<bool>> halves;
    for (int place = 0; const Fixture& fixture : tournament.fixtures) {
      if (fixture.section != Section::final || fixture.round != 1) continue;
      EXPECT_LT(fixture.entrants[0], groups);
      EXPECT_GE(fixture.entrants[1], groups);
      for (const auto side : fixture.entrants)
        halves[tournament.entrants[side.value()].group].insert(2 * place < groups);
      ++place;
    }
    for (const auto& [group, in] : halves) EXPECT_EQ(in.size(), 2) << group << " of " << groups;
    evening.play();
    EXPECT_THAT(winners(tournament), ElementsAre(0));
  }
}

TEST(Groups, TheBestOfTheThirdsFillTheKnockoutAndTheRestArePlacedByTheirGroups) {
  ClubEvening evening({.format = Format::round_robin, .groups = 3, .knockout_of = 8, .third_place = true}, 12);
  EXPECT_THAT(evening.places(), Each(0));
  evening.play();
  EXPECT_THAT(evening.places(), testing::UnorderedElementsAre(1, 2, 3, 4, 5, 5, 5, 5, 9, 10, 10, 10));
  for (const Fixture& fixture : evening.tournament.fixtures) {
    if (fixture.section != Section::final || fixture.round != 1) continue;
    EXPECT_NE(evening.tournament.entrants[fixture.entrants[0].value()].group,
              evening.tournament.entrants[fixture.entrants[1].value()].group);
  }
}

TEST(Groups, OneWhoWithdrawsInTheGroupGivesWayButOneWhoHadQualifiedLosesByWalkover) {
  ClubEvening evening({.format = Format::round_robin, .groups = 2, .knockout_of = 4}, 8);
  evening.play(ClubEvening::better_seed,
               [](const Fixture& fixture) { return in_first_stage(fixture) && fixture.round < 3; });
  evening.must({Arrangement::withdraw, {member(0)}});
  evening.play(ClubEvening::better_seed, in_first_stage);
  evening.must({Arrangement::withdraw, {member(1)}});
  const std::vector<Fixture>& fixtures = evening.tournament.fixtures;
  EXPECT_THAT(fixtures[12].entrants, ElementsAre(3, 2));
  EXPECT_THAT(fixtures[13].entrants, ElementsAre(1, 4));
  EXPECT_EQ(fixtures[13].state, FixtureState::walkover);
}

TEST(DoubleIntoSingle, EveryoneBeforeTheLastEightOrSixteenIsOutOnlyAfterTwoLosses) {
  for (const int last : {2, 8, 16}) {
    for (const int players : {5, 16, 17, 24, 32, 64}) {
      ClubEvening evening({.format = Format::double_elimination, .knockout_of = last}, players);
      Random random(players);
      evening.play([&](const Fixture&) { return static_cast<Seat>(random.below(2)); });
      std::set<int> reached;
      for (const Fixture& fixture : evening.tournament.fixtures) {
        for (const auto side : fixture.entrants) {
          if (side && fixture.section == Section::final) reached.insert(*side);
        }
      }
      EXPECT_EQ(std::ssize(reached), std::min(last, players));
      for (const Standing& row : standings(evening.tournament)) {
        EXPECT_EQ(row.place <= last, reached.contains(row.entrant));
        EXPECT_TRUE(reached.contains(row.entrant) || row.losses == 2);
      }
      EXPECT_EQ(winners(evening.tournament).size(), 1);
    }
  }
}

TEST(ThirdPlace, TheSemiFinalsLosersPlayForIt) {
  ClubEvening evening({.third_place = true}, 8);
  evening.play();
  EXPECT_THAT(evening.places(), ElementsAre(1, 2, 3, 4, 5, 5, 5, 5));
  EXPECT_EQ(round_title(evening.tournament, evening.tournament.fixtures[6]), "Third place");
}

TEST(RoundOptions, RacesGoOnIntoTheKnockoutAndARoundMayHaveOptionsOfItsOwn) {
  const ClubEvening evening({.format = Format::round_robin,
                             .races = {2, 3, 4},
                             .final_race = 7,
                             .groups = 4,
                             .knockout_of = 16,
                             .round_options = {{-2, {.race_to = 6, .shot_clock_s = 30}}}},
                            16);
  EXPECT_EQ(races_by_round(evening.tournament), (std::map<std::string, int>{{"Round 1", 2},
                                                                            {"Round 2", 2},
                                                                            {"Round 3", 2},
                                                                            {"Last 16", 3},
                                                                            {"Quarter-finals", 4},
                                                                            {"Semi-finals", 6},
                                                                            {"Final", 7}}));
  const std::vector<Fixture>& fixtures = evening.tournament.fixtures;
  EXPECT_EQ(round_options_of(evening.tournament, fixtures[fixtures.size() - 2]).shot_clock_s, 30);
}

TEST(Handicaps, AMatchStartsWithTheirDifferenceCutDownToTheRace) {
  ClubEvening evening({.races = {4}}, 4);
  evening.must(
      {Arrangement::assign, {member(0), member(3), member(1)}, {{.handicap = 1}, {.handicap = 3}, {.handicap = 9}}});
  EXPECT_EQ(match_options_of(evening.tournament, evening.tournament.fixtures[0]).handicap_frames, -2);
  EXPECT_EQ(match_options_of(evening.tournament, evening.tournament.fixtures[1]).handicap_frames, 3);
}

class EveryFormat : public testing::TestWithParam<TournamentPlan> {};
INSTANTIATE_TEST_SUITE_P(
    Standings, EveryFormat,
    testing::Values(TournamentPlan{}, TournamentPlan{.format = Format::double_elimination},
                    TournamentPlan{.format = Format::round_robin}, TournamentPlan{.format = Format::swiss},
                    TournamentPlan{.format = Format::swiss, .knockout_of = 4},
                    TournamentPlan{.format = Format::round_robin, .groups = 2, .knockout_of = 4},
                    TournamentPlan{.format = Format::round_robin, .groups = 2, .season = Season{}}));

TEST_P(EveryFormat, NobodyHasWonWhileAResultIsDisputedOrOnceTheWinnerIsBanned) {
  ClubEvening evening(GetParam(), 8);
  EXPECT_THAT(winners(evening.tournament), IsEmpty());
  evening.play();
  ASSERT_THAT(winners(evening.tournament), ElementsAre(0));
  Fixture& last = *std::ranges::find(evening.tournament.fixtures, evening.last_match, &Fixture::match);
  last.disputed = true;
  EXPECT_THAT(winners(evening.tournament), IsEmpty());
  EXPECT_THAT(evening.places(), Each(testing::Ne(1)));
  last.disputed = false;
  evening.tournament.entrants[0].banned = true;
  EXPECT_THAT(winners(evening.tournament), IsEmpty());
  EXPECT_THAT(evening.places(), Each(testing::Ne(1)));
}

TEST_P(EveryFormat, ACancelledTournamentPlacesNobody) {
  ClubEvening evening(GetParam(), 8);
  evening.play(ClubEvening::better_seed, [](const Fixture& fixture) { return fixture.number < 2; });
  evening.must({Arrangement::cancel});
  EXPECT_THAT(evening.places(), Each(0));
  for (const GroupTable& table : group_tables(evening.tournament))
    EXPECT_THAT(table.rows, Each(testing::Field(&Standing::place, 0)));
  EXPECT_THAT(winners(evening.tournament), IsEmpty());
}

TEST_P(EveryFormat, IfEveryoneWithdrawsNobodyWins) {
  ClubEvening evening(GetParam(), 4);
  evening.must({Arrangement::withdraw, {member(0), member(1), member(2), member(3)}});
  EXPECT_EQ(evening.tournament.head.status, TournamentStatus::finished);
  EXPECT_THAT(evening.places(), Each(testing::Ne(1)));
}

TEST(Final, NobodyWinsIfBothPlayersWithdrawInTurnOrNeitherComes) {
  ClubEvening evening({}, 4);
  evening.play(ClubEvening::better_seed, [](const Fixture& fixture) { return fixture.round == 1; });
  ClubEvening deserted = evening;
  evening.must({Arrangement::withdraw, {member(1)}});
  EXPECT_THAT(winners(evening.tournament), ElementsAre(0));
  evening.must({.what = Arrangement::withdraw, .players = {member(0)}, .by_organiser = false});
  EXPECT_THAT(evening.places(), ElementsAre(2, 2, 3, 3));

  walk_over(deserted.tournament, deserted.tournament.fixtures[2], {false, false});
  carry_through(deserted.tournament, 0);
  EXPECT_THAT(deserted.places(), ElementsAre(2, 2, 3, 3));
}

TEST(Withdrawal, ItLeavesAWalkoverThatWasAlreadyWonAndAllThatFollowed) {
  ClubEvening evening({}, 8);
  evening.must({Arrangement::withdraw, {member(7)}});
  evening.play(ClubEvening::better_seed, [](const Fixture& fixture) { return fixture.round < 3; });
  evening.must({Arrangement::withdraw, {member(0)}});
  EXPECT_THAT(evening.tournament.set_aside, IsEmpty());
  EXPECT_THAT(evening.places(), ElementsAre(2, 1, 3, 3, 5, 5, 5, 5));
}

TEST(Standings, AFlagOnAnEarlierRoundWithholdsOnlyTheTitle) {
  ClubEvening evening({.third_place = true}, 4);
  evening.play();
  evening.tournament.fixtures[0].disputed = true;
  EXPECT_THAT(evening.places(), ElementsAre(0, 2, 3, 4));
}

TEST(Awards, TheScoreAgreesWithTheWinnerAndTheFixtureSaysHowItWasDecided) {
  ClubEvening evening({.format = Format::round_robin, .races = {3}}, 4);
  const std::vector<Fixture>& fixtures = evening.tournament.fixtures;
  evening.report({evening.begin_match(0), MatchStatus::finished, 1, {2, 0}, false, true});
  evening.report({evening.begin_match(1), MatchStatus::finished, 0, {0, 1}});
  evening.report({evening.begin_match(2), MatchStatus::finished, 0, {3, 1}});
  evening.report({3, MatchStatus::finished, 1, {3, 1}, false, true});
  EXPECT_THAT(fixtures[0].score, ElementsAre(2, 3));
  EXPECT_THAT(fixtures[1].score, ElementsAre(3, 1));
  EXPECT_THAT(fixtures[2].score, ElementsAre(1, 3));
  EXPECT_THAT(fixtures_csv(evening.tournament),
              testing::AllOf(HasSubstr(",awarded,1"), HasSubstr(",forfeited,2"), HasSubstr(",awarded,3")));
  evening.report({3, MatchStatus::finished, 0, {3, 1}, false, true});
  EXPECT_EQ(fixtures[2].decided_by, DecidedBy::play);
}

TEST(LateEntry, ItTakesAByeThatIsStillFreeAndNoResultIsLost) {
  ClubEvening evening({}, 6);
  // Seed 2, who had the last bye, has played since.
  evening.play(ClubEvening::better_seed,
               [](const Fixture& fixture) { return fixture.number == 3 || fixture.number == 5; });
  evening.must({Arrangement::enter, {member(6)}});
  EXPECT_THAT(evening.tournament.fixtures[0].entrants, ElementsAre(0, 6));
  EXPECT_THAT(evening.tournament.set_aside, IsEmpty());

  evening.must({Arrangement::enter, {member(7)}});
  EXPECT_EQ(bracket_size(evening.tournament), 16);
  EXPECT_THAT(evening.tournament.set_aside, IsEmpty());
  evening.play(ClubEvening::better_seed, [](const Fixture& fixture) { return fixture.round < 4; });
  EXPECT_THAT(evening.ask({Arrangement::enter, {member(8)}}), HasSubstr("can still be a substitute"));
}

TEST(LateEntry, InASwissItTakesTheByeAndInGroupsItJoinsTheSmallest) {
  ClubEvening swiss({.format = Format::swiss}, 5);
  swiss.must({Arrangement::enter, {member(5)}});
  EXPECT_THAT(swiss.tournament.fixtures[2].entrants, ElementsAre(4, 5));
  EXPECT_EQ(swiss.tournament.fixtures[2].state, FixtureState::called);

  ClubEvening groups({.format = Format::round_robin, .groups = 2, .knockout_of = 2}, 7);
  groups.play(ClubEvening::better_seed, [](const Fixture& fixture) { return fixture.round == 1; });
  const MatchId played = groups.last_match;
  groups.must({Arrangement::enter, {member(7)}});
  EXPECT_EQ(groups.tournament.entrants[7].group, 1);
  EXPECT_EQ(std::ranges::count(groups.tournament.fixtures, FixtureState::played, &Fixture::state), played);
}

TEST(Seeding, NamedPlayersComeFirstAndTheRestGoByRatingOrByLot) {
  const auto order = [](const Operation& seeding, std::uint64_t lot) {
    ClubEvening evening({}, 6, false);
    evening.must(seeding);
    evening.must({.what = Arrangement::start, .lot = lot});
    std::vector<int> numbers;
    numbers.reserve(evening.tournament.entrants.size());
    for (const Entrant& entrant : evening.tournament.entrants) numbers.push_back(number_of(entrant));
    return numbers;
  };
  EXPECT_THAT(order({Arrangement::seed, {member(4), member(2)}}, 1), ElementsAre(4, 2, 0, 1, 3, 5));
  std::set<std::vector<int>> drawn;
  for (std::uint64_t lot = 0; lot < 100; ++lot)
    drawn.insert(
        order({.what = Arrangement::seed, .players = {member(5), member(4), member(3)}, .seeding = Seeding::lot}, lot));
  EXPECT_EQ(drawn.size(), 6);
  for (const std::vector<int>& numbers : drawn) EXPECT_THAT(std::span(numbers).first(3), ElementsAre(5, 4, 3));
}

TEST(Holding, AHeldRoundIsNotCalledAndAHeldSwissRoundIsNotPaired) {
  ClubEvening evening({.format = Format::swiss}, 8);
  evening.must({.what = Arrangement::hold, .round = {Section::main, 2}});
  evening.play();
  EXPECT_EQ(evening.tournament.fixtures.size(), 4);
  EXPECT_EQ(evening.tournament.head.status, TournamentStatus::running);
  evening.must({.what = Arrangement::release});
  EXPECT_EQ(evening.tournament.fixtures.back().state, FixtureState::called);
  evening.must({.what = Arrangement::hold});
  EXPECT_EQ(evening.tournament.fixtures.back().state, FixtureState::waiting);
}

}  // namespace
}  // namespace cuelock::test
