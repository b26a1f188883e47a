#include "analysis/practice/career.hpp"

#include <set>

#include <gmock/gmock.h>

#include "sim/formats/table_file.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;

/// Returns the opponents, in order.
std::vector<int> play_event(Career& career, bool winning) {
  std::vector<int> opponents;
  while (const std::optional<CareerFixture> fixture = next_fixture(career)) {
    opponents.push_back(fixture->opponent);
    take_career_result(career, winning, {});
  }
  return opponents;
}

void play_season(Career& career, bool winning) {
  for (int event = 0; event < 3; ++event) {
    play_event(career, winning);
    start_next_event(career);
  }
}

TEST(Career, EveryEventCanBePlayedAndEveryBotIsMet) {
  std::set<const Character*> met;
  for (const Division& division : divisions()) {
    for (const std::string_view bot : division.bots) met.insert(find_character(bot));
    for (const CareerEvent& event : division.events) {
      ASSERT_NE(find_game(event.game), nullptr) << event.game;
      EXPECT_TRUE(start_match(*find_game(event.game), preset_table(event.table),
                              {.race_to = event.race, .shot_clock_s = 0, .lag = true}))
          << event.title;
    }
  }
  EXPECT_EQ(met.size(), characters().size());
  EXPECT_FALSE(met.contains(nullptr));
}

TEST(Career, AnEventIsARoundRobinFromTheWeakestBotUpAndThenAFinal) {
  Career career = new_career(1);
  EXPECT_THAT(play_event(career, true), testing::ElementsAre(4, 3, 2, 1, testing::_));
  EXPECT_EQ(career.results.size(), 11U);
  EXPECT_EQ(career.results.back().score[0], event_of(career).race + 1);
  EXPECT_EQ(season_table(career).front().entrant, career_player);
  start_next_event(career);
  EXPECT_EQ(play_event(career, false).size(), 4U);
  EXPECT_EQ(career.wins, 5);
  EXPECT_EQ(career.losses, 4);
}

TEST(Career, AnEventCannotBeLeftForTheNext) {
  Career career = new_career(1);
  take_career_result(career, false, {});
  start_next_event(career);
  EXPECT_TRUE(career.places.empty());
  EXPECT_EQ(next_fixture(career).value_or(CareerFixture()).opponent, 3);
}

TEST(Career, WinningLeadsToTheTopAndLosingBackToTheBottom) {
  Career career = new_career(2);
  std::vector<int> reached;
  for (const bool winning : {true, true, true, false, false, false}) {
    play_season(career, winning);
    reached.push_back(career.division);
  }
  EXPECT_THAT(reached, testing::ElementsAre(1, 2, 2, 1, 0, 0));
  EXPECT_EQ(career.seasons[2].place, 1);
  EXPECT_EQ(career.seasons[2].events_won, 3);
}

TEST(Career, ItStaysSoundThroughAnyResults) {
  Random random(5);
  Career career = new_career(3);
  for (int step = 0; step < 600; ++step) {
    next_fixture(career) ? take_career_result(career, random.below(2) == 0, {1, 1}) : start_next_event(career);
    ASSERT_TRUE(is_sound(career)) << step;
  }
  EXPECT_GT(career.seasons.size(), 30U);
  career.results.push_back({{0, 9}, {1, 0}});
  EXPECT_FALSE(is_sound(career));
}

}  // namespace
}  // namespace cuelock::test
