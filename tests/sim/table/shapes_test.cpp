#include <array>

#include <gmock/gmock.h>

#include "sim/formats/table_file.hpp"
#include "sim/math/elementary.hpp"
#include "sim/physics/stepped/stepped_engine.hpp"
#include "sim/table/markings.hpp"
#include "tests/soak/audit.hpp"
#include "tests/soak/trials.hpp"

namespace cuelock {
namespace {

TEST(Shapes, OverTheWholeRangeNoBallEscapesOrTheTableIsRefusedAtAPlace) {
  const TableSpec preset = preset_table("pool-l-shaped").spec();
  Random random(3);
  std::array<int, 4> played{};
  for (std::size_t draw = 0; draw < 2000; ++draw) {
    TableSpec spec = test::draw_table(preset, random);
    spec.bed.shape = static_cast<BedShape>(draw % played.size());
    // No ball can leave the cloth, so one that leaves the table has found a gap.
    spec.cloth.settle_speed = 1000;
    const auto table = Table::try_build(spec);
    if (!table) {
      const TableFault& fault = table.error();
      ASSERT_TRUE(fault.place && std::isfinite(length(*fault.place))) << draw << fault.reason;
      ASSERT_GT(fault.outline.size(), 3U) << draw;
      ASSERT_EQ(fault.outline.front(), fault.outline.back()) << draw;
      continue;
    }
    const std::vector balls{resting_ball(*table, box_centre(layout_box(spec.bed)), BallRole::cue)};
    if (start_fault(*table, {balls}, {})) continue;
    const Vec2 joint = table->boundary()[random.below(table->boundary().size())].from;
    const ShotStart start{balls,
                          Strike{angle_deg(joint - plan(balls[0].motion.position)), random.uniform(1, max_speed)}};
    const Timeline shot = simulate(*table, start);
    const BallEnd& end = shot.ends()[0];
    ASSERT_NE(end.fate, Fate::off_table) << draw;
    ASSERT_TRUE(encloses(table->boundary(), end.position)) << draw;
    ASSERT_TRUE(shot.ending() == Ending::rest || shot.duration() == longest_shot) << draw;
    ++played[draw % played.size()];
  }
  EXPECT_THAT(played, testing::Each(testing::Gt(100)));
}

TEST(Shapes, ARefusalPointsAtTheFault) {
  TableSpec spec = preset_table("pool-9ft").spec();
  spec.pockets.side.mouth = 0.055;
  const TableFault fault = Table::try_build(spec).error();
  EXPECT_THAT(fault.reason, testing::HasSubstr("side pockets"));
  EXPECT_LT(length(fault.place.value_or(Vec2{}) - Vec2{0, -0.635}), 0.03);
}

Table ring() {
  return read_table("base = 'pool-round'\npockets.style = 'none'", "ring.toml");
}

TEST(RoundBed, ABallSentFromTheCentreComesBackThroughIt) {
  const Table table = ring();
  const std::vector balls{resting_ball(table, {}, BallRole::cue)};
  for (int degrees = 0; degrees < 360; degrees += 9) {
    const Timeline shot = simulate(table, {balls, Strike{static_cast<double>(degrees), 2}});
    EXPECT_NEAR(cross(heading(degrees), shot.ends()[0].position), 0, 1e-7) << degrees;
  }
}

TEST(RoundBed, ABallFollowsTheCushionAtAnySpeedFarWithinTheWorkLimit) {
  const Table table = ring();
  const double orbit = 0.9 - table.cushion_reach(BallRole::cue);
  const std::vector balls{resting_ball(table, {orbit, 0}, BallRole::cue)};
  for (const double speed : {0.05, 0.5, 3.0, max_speed}) {
    for (const double side : {-0.4, 0.0, 0.4}) {
      const ShotStart start{balls, Strike{90, speed, side, 0.2}};
      const Timeline shot = simulate(table, start);
      EXPECT_EQ(test::audit(table, start, shot).fault, std::nullopt) << speed << " " << side;
      EXPECT_LT(shot.work(), usual_work_limit / 10) << speed << " " << side;
      EXPECT_NEAR(length(shot.ends()[0].position), orbit, 1e-3) << speed << " " << side;
    }
  }
}

TEST(RoundBed, TheHardestShotAlongTheCushionOfTheFastestClothComesToRest) {
  const Table table = read_table(
      "base = 'pool-round'\npockets.style = 'none'\ncloth.rolling_resistance = 0.002\n"
      "cushion.friction = 0",
      "ring.toml");
  const std::vector balls{resting_ball(table, {0.9 - table.cushion_reach(BallRole::cue), 0}, BallRole::cue)};
  EXPECT_EQ(simulate(table, {balls, Strike{90, max_speed, 0, 0.4}}).ending(), Ending::rest);
}

TEST(Shapes, BothEnginesAgreeOnABank) {
  for (const char* name : {"pool-round", "pool-hexagon", "pool-l-shaped"}) {
    const Table table = preset_table(name);
    const std::vector balls{resting_ball(table, foot_spot(table), BallRole::cue)};
    const ShotStart start{balls, Strike{20, 1.2}};
    EXPECT_LT(length(simulate(table, start).ends()[0].position - simulate_stepped(table, start).ends()[0].position),
              2e-3)
        << name;
  }
}

TEST(Markings, LieOnTheBedOfEveryPreset) {
  for (const std::string& name : preset_names()) {
    const Table table = preset_table(name);
    for (const Markings markings : {Markings::pool, Markings::snooker, Markings::carom}) {
      const Marks drawn = marks(table, markings);
      for (const Vec2 spot : drawn.spots) EXPECT_GT(table.cushion_gap(spot, BallRole::object), 0) << name;
      if (drawn.lines.empty()) continue;
      for (const Vec2 end : drawn.lines.front()) {
        EXPECT_NEAR(signed_distance(bed_chain(table.spec().bed, 0, PieceKind::nose), end), 0, 1e-9) << name;
      }
    }
  }
  EXPECT_EQ(sights(preset_table("pool-9ft")).size(), 18U);
  EXPECT_NEAR(marks(preset_table("snooker-12ft"), Markings::snooker).spots.back().x, 3.569 / 2 - 0.324, 1e-9);
}

}  // namespace
}  // namespace cuelock
