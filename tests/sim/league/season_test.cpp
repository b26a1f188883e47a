#include "sim/league/season.hpp"

#include "tests/sim/league/club_evening.hpp"

namespace cuelock::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::int64_t hour = 3'600'000;
constexpr std::int64_t week = hour * 24 * 7;

class League : public testing::Test {
 protected:
  ClubEvening evening{{.format = Format::round_robin, .season = Season{}}, 4};
  const std::int64_t opens = evening.now_ms;

  /// Between players 0 and 3, in the first round.
  Fixture& fixture() { return evening.tournament.fixtures[0]; }
  std::string offer(int by, std::optional<std::int64_t> at_ms) {
    return evening.ask({.what = Arrangement::schedule,
                        .players = {member(by), member(3 - by)},
                        .by_organiser = false,
                        .at_ms = at_ms});
  }
  void tick_at(std::int64_t time_ms, bool watched = true) {
    evening.now_ms = time_ms;
    keep_appointment(evening.tournament, fixture(), watched ? time_ms - 500 : time_ms, time_ms);
    carry_through(evening.tournament, time_ms);
  }
};

TEST_F(League, AMatchIsCalledOnlyAtATimeInItsWindowThatBothHaveAgreed) {
  EXPECT_THAT(offer(0, opens + week), HasSubstr("outside the match's window"));
  EXPECT_EQ(offer(0, opens + hour), "");
  EXPECT_EQ(offer(0, opens + hour), "");
  tick_at(opens + hour);
  EXPECT_EQ(fixture().state, FixtureState::waiting);
  EXPECT_EQ(offer(3, opens + 5 * hour), "");
  EXPECT_EQ(offer(0, opens + 5 * hour), "");
  EXPECT_THAT(offer(0, opens + 6 * hour), HasSubstr("has been agreed"));
  tick_at(opens + 5 * hour - 1);
  EXPECT_EQ(fixture().state, FixtureState::waiting);
  tick_at(opens + 5 * hour);
  EXPECT_EQ(fixture().state, FixtureState::called);
}

TEST_F(League, WhoeverAloneMadeAFairOfferGetsTheWalkoverAsTheWindowCloses) {
  EXPECT_EQ(offer(3, opens + 48 * hour), "");
  tick_at(opens + week - hour);
  // A last-minute offer earns nothing, and takes nothing from the other.
  EXPECT_EQ(offer(0, opens + week - 1), "");
  tick_at(opens + week);
  EXPECT_EQ(fixture().entrants[fixture().winner.value()], 3);
}

TEST_F(League, AnOfferThatIsTakenBackEarnsNothing) {
  EXPECT_EQ(offer(3, opens + 48 * hour), "");
  EXPECT_EQ(offer(3, std::nullopt), "");
  tick_at(opens + week);
  EXPECT_EQ(fixture().state, FixtureState::walkover);
  EXPECT_EQ(fixture().winner, std::nullopt);
}

TEST_F(League, AWindowThatClosedInAnOutageOpensAgainAndAnOrganiserMaySetALaterTime) {
  tick_at(opens + week + hour, false);
  EXPECT_EQ(fixture().state, FixtureState::waiting);
  EXPECT_EQ(window_of(evening.tournament, fixture()).value().closes_ms, opens + 2 * week + hour);
  evening.must({.what = Arrangement::schedule, .players = {member(0), member(3)}, .at_ms = opens + 3 * week});
  tick_at(opens + 2 * week + hour);
  tick_at(opens + 3 * week);
  EXPECT_EQ(fixture().state, FixtureState::called);
}

TEST(Divisions, TheNextSeasonMovesPlayersUpAndDown) {
  ClubEvening evening({.format = Format::round_robin, .groups = 3, .legs = 2, .season = Season{.promoted = 1}}, 9);
  EXPECT_EQ(evening.tournament.fixtures.size(), 3 * 6);
  evening.play();
  EXPECT_THAT(evening.places(), ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9));
  std::vector<int> divisions;
  for (const Entrant& entrant : next_edition(evening.tournament).entrants) divisions.push_back(entrant.group);
  EXPECT_THAT(divisions, ElementsAre(1, 1, 2, 1, 2, 3, 2, 3, 3));
}

TEST(Teams, SomeoneWhoSignedUpWithNoTeamWaitsAndDoesNotStopTheStart) {
  ClubEvening evening({.format = Format::round_robin, .season = Season{.team_size = 2}}, 3, false);
  evening.must({.what = Arrangement::enter, .players = {member(9)}, .by_organiser = false});
  evening.must({Arrangement::start});
  EXPECT_EQ(number_of(evening.tournament.waiting_list.at(0)), 9);
  EXPECT_THAT(evening.ask({Arrangement::enter, {member(9)}}), HasSubstr("needs a team"));
  EXPECT_THAT(evening.ask({Arrangement::enter, {member(9)}, {{.team = "T0"}}}), HasSubstr("has its 2 players"));
  evening.must({Arrangement::enter, {member(9)}, {{.team = "T1"}}});
  EXPECT_THAT(evening.tournament.fixtures.at(1).entrants, ElementsAre(1, 3));
}

TEST(Teams, ATieIsWonOnMatchesAndAMissingPlayersMatchIsLost) {
  // T2 has one player.
  ClubEvening evening({.format = Format::round_robin, .season = Season{.team_size = 2}}, 5);
  // Player 4 beats everyone, and otherwise the better seed wins.
  evening.play([](const Fixture& fixture) {
    const Seat better = ClubEvening::better_seed(fixture);
    return fixture.entrants[opponent(better)] == 4 ? opponent(better) : better;
  });
  std::vector<std::tuple<std::string, int, int, int>> table;
  for (const GroupTable& group : group_tables(evening.tournament)) {
    for (const TeamStanding& team : group.teams)
      table.emplace_back(team.team, team.points, team.drawn, team.matches_won);
  }
  EXPECT_THAT(table, ElementsAre(std::tuple("T0", 3, 1, 3), std::tuple("T2", 2, 2, 2), std::tuple("T1", 1, 1, 1)));
  EXPECT_THAT(evening.places(), ElementsAre(1, 1, 3, 3, 2));
  EXPECT_THAT(winners(evening.tournament), ElementsAre(0, 1));
}

}  // namespace
}  // namespace cuelock::test
