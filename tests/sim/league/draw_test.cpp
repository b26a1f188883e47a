#include "sim/league/draw.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "sim/formats/league_sheets.hpp"

namespace cuelock {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Tournament drawn(Format format, int players, std::vector<int> races = {1}) {
  Tournament tournament{{.plan = {.format = format, .races = std::move(races)}}};
  for (int seed = 1; seed <= players; ++seed) tournament.entrants.push_back({{.name = "seed " + std::to_string(seed)}});
  redraw(tournament);
  return tournament;
}

Seat better_seed(const Fixture& fixture) {
  return fixture.entrants[0] < fixture.entrants[1] ? 0 : 1;
}

/// Plays whatever is called, checking that nobody is called to two tables. Returns the number of matches.
int play_out(Tournament& tournament, const std::function<Seat(const Fixture&)>& winner) {
  int played = 0;
  while (!is_complete(tournament)) {
    std::set<int> called;
    for (Fixture& fixture : tournament.fixtures) {
      if (fixture.state != FixtureState::called) continue;
      for (const std::optional<int> entrant : fixture.entrants) EXPECT_TRUE(called.insert(entrant.value()).second);
      fixture.state = FixtureState::played;
      fixture.winner = winner(fixture);
      fixture.match = 1000 + fixture.number;
      ++played;
    }
    if (called.empty()) throw std::logic_error("nothing is called, and it is not over");
    EXPECT_THAT(redraw(tournament), testing::IsEmpty());
  }
  return played;
}

int play_by_chance(Tournament& tournament, std::uint64_t seed) {
  Random random(seed);
  return play_out(tournament, [&](const Fixture&) { return static_cast<Seat>(random.below(2)); });
}

int most_meetings(const Tournament& tournament) {
  std::map<std::pair<int, int>, int> meetings;
  int most = 0;
  for (const Fixture& fixture : tournament.fixtures) {
    most =
        std::max(most, ++meetings[std::minmax({fixture.entrants[0].value_or(-1), fixture.entrants[1].value_or(-1)})]);
  }
  return most;
}

std::vector<int> places(const Tournament& tournament) {
  std::vector<int> all;
  for (const Standing& row : standings(tournament)) all.push_back(row.place);
  return all;
}

TEST(Draw, ByesGoToTheBestSeedsAndOnlyInTheFirstRound) {
  for (int players = 2; players <= 70; ++players) {
    Tournament tournament = drawn(Format::single_elimination, players);
    EXPECT_EQ(play_out(tournament, better_seed), players - 1);
    const int byes = static_cast<int>(std::bit_ceil(static_cast<unsigned>(players))) - players;
    EXPECT_EQ(std::ranges::count(tournament.fixtures, FixtureState::bye, &Fixture::state), byes);
    for (const Fixture& fixture : tournament.fixtures) {
      if (fixture.state != FixtureState::bye) continue;
      EXPECT_EQ(fixture.round, 1);
      EXPECT_LT(fixture.entrants[fixture.winner.value()], byes);
    }
    EXPECT_THAT(tournament.fixtures.back().entrants, ElementsAre(0, 1));
  }
}

TEST(Draw, DoubleEliminationPutsEveryoneButTheWinnerOutOnTheirSecondLoss) {
  for (const int players : {2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 16, 17, 23, 31, 33, 100, 256}) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
      Tournament tournament = drawn(Format::double_elimination, players);
      const int played = play_by_chance(tournament, seed);
      const std::vector<Standing> table = standings(tournament);
      EXPECT_LE(table[0].losses, 1);
      EXPECT_EQ(played, 2 * players - 2 + table[0].losses);
      EXPECT_EQ(table[1].place, 2);
      for (const Standing& row : std::span(table).subspan(1)) EXPECT_EQ(row.losses, 2) << players;
    }
  }
}

TEST(Draw, KnockoutPlacesAreSharedByRound) {
  Tournament single = drawn(Format::single_elimination, 8);
  play_out(single, better_seed);
  EXPECT_THAT(places(single), ElementsAre(1, 2, 3, 3, 5, 5, 5, 5));
  Tournament twice = drawn(Format::double_elimination, 8);
  play_out(twice, better_seed);
  EXPECT_THAT(places(twice), ElementsAre(1, 2, 3, 4, 5, 5, 7, 7));
}

TEST(Draw, RacesGoByRoundAndTheFinalMayHaveItsOwn) {
  Tournament tournament{{.plan = {.races = {2, 3}, .final_race = 7}}, std::vector<Entrant>(16)};
  redraw(tournament);
  std::map<std::string, int> races;
  for (const Fixture& fixture : tournament.fixtures) races[round_title(tournament, fixture)] = fixture.race_to;
  EXPECT_EQ(races,
            (std::map<std::string, int>{{"Round 1", 2}, {"Quarter-finals", 3}, {"Semi-finals", 3}, {"Final", 7}}));
}

TEST(Draw, AnOverturnedResultVoidsExactlyWhatFollowedFromIt) {
  Tournament tournament = drawn(Format::single_elimination, 8);
  play_out(tournament, better_seed);
  tournament.fixtures[0].winner = 1;
  EXPECT_THAT(redraw(tournament), ElementsAre(1004, 1006));
  EXPECT_THAT(tournament.fixtures[4].entrants, ElementsAre(7, 3));
  EXPECT_EQ(play_out(tournament, better_seed), 2);
  EXPECT_EQ(standings(tournament)[0].entrant, 1);
}

TEST(Draw, ADoubleEliminationRecoversFromAnyOverturnedResult) {
  Tournament finished = drawn(Format::double_elimination, 23);
  play_by_chance(finished, 1);
  for (const Fixture& fixture : finished.fixtures) {
    if (fixture.state != FixtureState::played) continue;
    Tournament tournament = finished;
    tournament.fixtures[fixture.number].winner = opponent(fixture.winner.value());
    for (const MatchId match : redraw(tournament)) EXPECT_GT(match, fixture.match);
    play_by_chance(tournament, fixture.number);
    EXPECT_EQ(std::ranges::count(standings(tournament), 2, &Standing::losses), 22) << fixture.number;
  }
}

TEST(Draw, InARoundRobinEveryPairMeetsOnce) {
  for (int players = 2; players <= 32; ++players) {
    Tournament tournament = drawn(Format::round_robin, players);
    EXPECT_EQ(play_out(tournament, better_seed), players * (players - 1) / 2);
    EXPECT_EQ(most_meetings(tournament), 1);
    EXPECT_EQ(tournament.fixtures.back().round, players - 1 + players % 2);
    for (const Standing& row : standings(tournament)) EXPECT_EQ(row.place, row.entrant + 1);
  }
}

TEST(Draw, ARoundRobinTieGoesToTheWinnerOfTheirMatch) {
  Tournament tournament = drawn(Format::round_robin, 4);
  // Seed 1 loses to seed 2, who loses to seed 4. Both end on two wins.
  play_out(tournament, [](const Fixture& fixture) {
    const auto pair = std::minmax({fixture.entrants[0].value(), fixture.entrants[1].value()});
    return pair == std::pair(0, 1) || pair == std::pair(1, 3) ? opponent(better_seed(fixture)) : better_seed(fixture);
  });
  EXPECT_EQ(standings(tournament)[0].entrant, 1);
  EXPECT_EQ(standings(tournament)[1].place, 2);
}

TEST(Draw, ASwissHasNoRematchAndNoSecondBye) {
  for (const int players : {2, 3, 4, 5, 6, 7, 8, 9, 11, 16, 23, 33, 64, 255}) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      Tournament tournament = drawn(Format::swiss, players);
      const int rounds = static_cast<int>(std::bit_width(static_cast<unsigned>(players - 1)));
      EXPECT_EQ(play_by_chance(tournament, seed), rounds * (players / 2));
      EXPECT_EQ(most_meetings(tournament), 1) << players;
      EXPECT_LE(std::ranges::count(standings(tournament), rounds, &Standing::wins), 1);
    }
  }
}

TEST(Draw, ASwissOpensWithTheTopHalfAgainstTheBottomAndTheLastSeedsBye) {
  const Tournament tournament = drawn(Format::swiss, 7);
  EXPECT_THAT(tournament.fixtures[0].entrants, ElementsAre(0, 3));
  EXPECT_THAT(tournament.fixtures[2].entrants, ElementsAre(2, 5));
  EXPECT_THAT(tournament.fixtures[3].entrants, ElementsAre(6, std::nullopt));
}

TEST(Draw, ASwissWithMoreRoundsThanFreshPairsStillEnds) {
  Tournament tournament{{.plan = {.format = Format::swiss, .rounds = 15}}, std::vector<Entrant>(12)};
  redraw(tournament);
  EXPECT_EQ(play_by_chance(tournament, 3), 11 * 6);
}

TEST(Draw, OneWhoWithdrawsLosesEveryFixtureLeftByWalkover) {
  for (const Format format :
       {Format::single_elimination, Format::double_elimination, Format::round_robin, Format::swiss}) {
    Tournament tournament = drawn(format, 6);
    tournament.entrants[0].withdrawn = true;
    redraw(tournament);
    play_out(tournament, better_seed);
    for (const Fixture& fixture : tournament.fixtures) {
      if (fixture.state == FixtureState::played) {
        EXPECT_THAT(fixture.entrants, testing::Not(testing::Contains(0)));
      }
    }
    EXPECT_EQ(standings(tournament)[0].entrant, 1);
  }
}

TEST(Sheets, ANameThatLooksLikeAFormulaStaysText) {
  Tournament tournament = drawn(Format::round_robin, 2);
  tournament.entrants[0].player.name = "=1+\"2\"";
  play_out(tournament, better_seed);
  EXPECT_THAT(standings_csv(tournament), HasSubstr("\r\n1,\"'=1+\"\"2\"\"\","));
  EXPECT_THAT(fixtures_csv(tournament), HasSubstr("\"Round 1\",1,\"'=1+\"\"2\"\"\",\"seed 2\",0,0,"));
}

}  // namespace
}  // namespace cuelock
