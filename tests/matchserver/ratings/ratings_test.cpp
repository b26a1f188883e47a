#include <gmock/gmock.h>

#include "matchserver/lobby/match_queue.hpp"
#include "record/ratings/glicko.hpp"

namespace cuelock::test {
namespace {

using namespace matchserver;
using namespace record;

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

TEST(Glicko, GivesGlickmansExample) {
  const std::vector<GameResult> results{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
  const Rating after = rate({1500, 200, 0.06}, results, 0.5);
  EXPECT_NEAR(after.rating, 1464.05, 0.005);
  EXPECT_NEAR(after.deviation, 151.52, 0.005);
  // The paper cuts its 0.059996 short.
  EXPECT_NEAR(after.volatility, 0.059995, 0.000005);
}

TEST(Glicko, AHugeUpsetStaysFiniteAndRaisesVolatility) {
  const Rating after = rate({100, 40, 0.06}, std::array{GameResult{{9000, 40}, 1}});
  EXPECT_GT(after.rating, 100);
  EXPECT_LT(after.rating, 200);
  EXPECT_GT(after.volatility, 0.06);
}

TEST(Glicko, DeviationGrowsWithIdleDaysUpToANewPlayers) {
  EXPECT_NEAR(after_idle_days({1500, 60, 0.06}, 5).deviation, std::hypot(60, 0.06 * 173.7178), 1e-9);
  EXPECT_EQ(after_idle_days({1500, 60, 0.06}, -3).deviation, 60);
  EXPECT_EQ(after_idle_days({1500, 60, 0.06}, 1e6).deviation, 350);
}

TEST(MatchQueue, PairsTheClosestOfOneGameAndWidensWithWaiting) {
  MatchQueue queue;
  queue.join({1}, "8-ball", {1500, 50}, 0);
  queue.join({2}, "8-ball", {1590, 50}, 0);
  queue.join({3}, "8-ball", {1600, 50}, 0);
  queue.join({4}, "9-ball", {1500, 50}, 0);
  queue.join({5}, "8-ball", {2100, 50}, 0);
  EXPECT_THAT(queue.pair(0), ElementsAre(testing::Field(&Pairing::accounts, ElementsAre(AccountId{2}, AccountId{3}))));
  queue.join({1}, "8-ball", {1500, 50}, 19'000);
  queue.join({5}, "8-ball", {2100, 50}, 19'000);
  EXPECT_THAT(queue.pair(19'999), IsEmpty());
  EXPECT_THAT(queue.pair(20'000), SizeIs(1));
  EXPECT_THAT(queue.pair(1'000'000), IsEmpty());
}

}  // namespace
}  // namespace cuelock::test
