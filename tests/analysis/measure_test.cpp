#include <algorithm>

#include <gtest/gtest.h>

#include "analysis/measure/figure_charts.hpp"
#include "analysis/measure/pocket_map.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/physics/event_engine.hpp"
#include "tests/support/experiments/experiments.hpp"

namespace cuelock {
namespace {

using namespace analysis;
using namespace test;
using namespace os;

TEST(Measure, AStraightShotsWidthIsBetweenTheGapLessABallAndTheMouth) {
  const Table table = preset_table("pool-9ft");
  const Table tight = preset_table("pool-9ft-pro");
  for (std::size_t pocket = 0; pocket < table.pockets().size(); ++pocket) {
    const Pocket& hole = table.pockets()[pocket];
    const double width = pocket_width(table, pocket, 2, 0);
    EXPECT_GT(width, hole.narrowest - table.spec().balls.diameter) << pocket;
    EXPECT_LT(width, hole.mouth) << pocket;
    EXPECT_LT(pocket_width(tight, pocket, 2, 0), width) << pocket;
    EXPECT_NEAR(pocket_width(table, pocket, 2, 30), pocket_width(table, pocket, 2, -30), 0.3e-3) << pocket;
    EXPECT_NEAR(widest_approach_deg(table, pocket), hole.corner ? 45 : 90, 1e-9);
  }
}

TEST(Measure, AnApproachReachesTheMouthAtItsSpeed) {
  const Table table = preset_table("pool-9ft");
  const ApproachLines straight(table, 0, 0.5, 0);
  const Ball ball = straight.ball(0);
  const Timeline timeline = simulate(table, {.balls = {&ball, 1}});
  const double slowing = table.spec().cloth.rolling_resistance * table.spec().gravity;
  const Motion there = timeline.sample(0, (length(ball.motion.velocity) - 0.5) / slowing);
  EXPECT_NEAR(length(plan(there.position) - table.pockets()[0].mouth_centre), 0, 1e-9);
  EXPECT_EQ(straight.play(0), PotResult::potted);
  EXPECT_EQ(straight.play(0.11), PotResult::missed);
  EXPECT_EQ(ApproachLines(table, 0, 0.5, 60).play(0), PotResult::no_room);
}

TEST(Measure, AMapAgreesWithTheWidths) {
  const Table table = preset_table("snooker-12ft");
  double done = 0;
  const PocketMap map =
      map_pocket(table, 1, 2, {.progress = [&](double share) { done = share; }}).value_or(PocketMap{});
  ASSERT_EQ(map.results.size(), 10'000U);
  EXPECT_EQ(done, 1);
  const double cell = map.offsets[1] - map.offsets[0];
  for (const std::size_t angle : {0, 30, 50, 65}) {
    const auto potted = std::ranges::count(std::span(map.results).subspan(100 * angle, 100), PotResult::potted);
    EXPECT_NEAR(static_cast<double>(potted) * cell, pocket_width(table, 1, 2, map.angles_deg[angle]), 2 * cell);
  }
}

TEST(Measure, StopsWhenAsked) {
  std::stop_source stop;
  const Job job{stop.get_token(), [&](double /*share*/) { stop.request_stop(); }};
  EXPECT_FALSE(measure_table(preset_table("pool-9ft"), job));
  EXPECT_FALSE(map_pocket(preset_table("pool-9ft"), 0, 2, job));
}

TEST(Measure, ReboundIsWhatTheEngineGives) {
  const Table table = preset_table("pool-9ft");
  const auto [ratio, rolling] = measure_rebound(table);
  for (const std::size_t angle : {0, 6, 12}) {
    const BankResult bank = bank_shot(table, ratio.angles_deg[angle], {ratio.speeds[5], 1});
    EXPECT_NEAR(ratio.at(5, angle), bank.speed_ratio, 1e-4);
    EXPECT_NEAR(rolling.at(5, angle), bank.rolling_deg, 0.01);
  }
}

TEST(Measure, TheClothFollowsTheTextbook) {
  const ClothFigures cloth = measure_cloth(preset_table("pool-9ft"));
  const double squared = cloth.speeds[9] * cloth.speeds[9];
  EXPECT_NEAR(cloth.lag_time, std::sqrt(2 * 2.54 / 0.0981), 1e-9);
  EXPECT_NEAR(cloth.roll_distances[9], squared / (2 * 0.0981), 1e-9);
  EXPECT_NEAR(cloth.slide_distances[9], 12 * squared / (49 * 0.2 * 9.81), 1e-9);
}

TEST(Measure, ChartsHoldEveryPointOfBothTables) {
  const std::vector<NamedFigures> tables{{"pool", measure_table(preset_table("pool-9ft")).value_or(TableFigures{})},
                                         {"carom", measure_table(preset_table("carom-10ft")).value_or(TableFigures{})}};
  ASSERT_EQ(tables[0].figures.pocket_widths.size(), 6U);
  EXPECT_EQ(pocket_chart(tables, 0).series.size(), 3U);
  EXPECT_EQ(cloth_chart(tables).series.back().mark, Mark::dashes);
  for (const Chart& chart :
       {pocket_chart(tables, 1), rebound_speed_chart(tables), rebound_angle_chart(tables), cloth_chart(tables)}) {
    const auto inside = [&](Vec2 point) {
      return contains({{chart.x.low, chart.y.low}, {chart.x.high, chart.y.high}}, point);
    };
    for (const Series& series : chart.series) EXPECT_TRUE(std::ranges::all_of(series.points, inside)) << series.label;
  }
}

}  // namespace
}  // namespace cuelock
