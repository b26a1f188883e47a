#include "sim/physics/stepped/drop.hpp"

#include <gtest/gtest.h>

#include "analysis/measure/delivery.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/math/elementary.hpp"
#include "sim/math/random.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock {
namespace {

using namespace analysis;

constexpr std::size_t side_pocket = 4;

/// A ball that rolls straight into the side pocket at +y, as it crosses the cloth's edge.
Motion on_the_edge(const Table& table, double speed) {
  const ClothEdge& edge = table.pockets()[side_pocket].edge;
  return moving_ball(table, edge.centre - Vec2{0, edge.radius}, 90, {.speed = speed, .roll = 1}).motion;
}

TEST(Drop, ASlowBallRollsOverTheLipAndLeavesItAtTheAngleWhoseCosineIsTenSeventeenths) {
  // High noses keep the back of the pocket out of the way.
  const Table table = read_table("base = 'pool-9ft'\ncushion.nose_height = 0.05\npockets.lip_radius = 0.002", "t");
  const Motion entry = on_the_edge(table, 0.01);
  const Drop drop(table, side_pocket, BallRole::cue, entry);
  const double arm = table.radius(BallRole::cue) + 0.002;
  const Vec3 axis = entry.position - Vec3{0, 0, arm};
  Motion last_on_lip;
  for (int step = 0; length(drop.sample(step / 2000.0).position - axis) < arm + 1e-9; ++step) {
    last_on_lip = drop.sample(step / 2000.0);
  }
  const double cosine = (last_on_lip.position - axis).z / arm;
  EXPECT_NEAR(cosine, 10.0 / 17, 0.02);
  EXPECT_NEAR(length(last_on_lip.velocity), std::sqrt(9.81 * arm * cosine), 0.01);
}

TEST(Drop, AFastBallFliesFromTheEdge) {
  const Table table = preset_table("pool-9ft");
  const Motion entry = on_the_edge(table, 1);
  const Motion later = Drop(table, side_pocket, BallRole::cue, entry).sample(0.02);
  EXPECT_NEAR(later.position.y - entry.position.y, 0.02, 1e-9);
  EXPECT_NEAR(later.position.z - entry.position.z, -9.81 * 0.02 * 0.02 / 2, 1e-4);
}

void expect_falls_out_of_sight(const Table& table, std::size_t pocket, BallRole role, const Motion& entry) {
  const Drop drop(table, pocket, role, entry);
  ASSERT_EQ(drop.sample(0), entry);
  ASSERT_LT(drop.duration(), 1);
  ASSERT_LE(drop.sample(drop.duration()).position.z, -3 * table.radius(role));
  const double fastest = length(entry.velocity) + table.radius(role) * length(entry.spin) + 3;
  Vec3 before = entry.position;
  for (int frame = 1; frame < 500 * drop.duration(); ++frame) {
    const Vec3 now = drop.sample(frame / 500.0).position;
    ASSERT_LT(length(now - before), fastest / 500) << "it jumps";
    ASSERT_LT(signed_distance(table.pockets()[pocket].edge, plan(now)), 1e-3) << "it is back on the cloth";
    before = now;
  }
}

TEST(Drop, EveryPotOfTheEventEngineFallsOutOfSightAndStaysDown) {
  Random random(7);
  for (const std::string& name : preset_names()) {
    const Table table = preset_table(name);
    if (table.pockets().empty()) continue;
    int pots = 0;
    for (int i = 0; i < 240; ++i) {
      SCOPED_TRACE(name + " " + std::to_string(i));
      const Pocket& pocket = table.pockets()[i % table.pockets().size()];
      const double direction = angle_deg(pocket.axis) + random.uniform(-25, 25);
      const double speed = 0.2 * exponential(random.uniform(0, 4));
      const Vec2 aim = pocket.mouth_centre + random.uniform(-0.02, 0.02) * perpendicular(pocket.axis);
      Ball ball = moving_ball(table, aim - 0.2 * heading(direction), direction,
                              {speed, random.uniform(-1.2, 1.2), random.uniform(-1, 1)});
      if (i % 5 == 0) ball.motion.velocity.z = 0.6;
      const Timeline timeline = simulate(table, {.balls = {&ball, 1}});
      if (timeline.ends()[0].fate != Fate::pocketed) continue;
      ++pots;
      expect_falls_out_of_sight(table, timeline.ends()[0].pocket, ball.role, timeline.sample(0, timeline.duration()));
      if (HasFailure()) return;
    }
    EXPECT_GT(pots, 20) << name;
  }
}

TEST(Drop, ABallThatDiesOnTheEdgeFallsWhateverTheLip) {
  for (const std::string preset : {"pool-9ft", "snooker-12ft", "pyramid-12ft"}) {
    for (const char* lip : {"0", "0.006", "0.03"}) {
      SCOPED_TRACE(preset + " " + lip);
      const Table table = read_table("base = '" + preset + "'\npockets.lip_radius = " + lip, "t");
      expect_falls_out_of_sight(table, side_pocket, BallRole::cue, on_the_edge(table, 0));
    }
  }
}

}  // namespace
}  // namespace cuelock
