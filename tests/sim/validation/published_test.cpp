// Results from the literature. docs/internals/physics.md gives their sources.
#include <algorithm>
#include <functional>

#include <gtest/gtest.h>

#include "sim/formats/table_file.hpp"
#include "sim/math/elementary.hpp"
#include "sim/physics/event_engine.hpp"
#include "tests/support/experiments/experiments.hpp"

namespace cuelock {
namespace {

using namespace analysis;
using namespace test;

Table pool(const std::string& changes = "") {
  return read_table("base = 'pool-9ft'\n" + changes, "changes");
}

Table ideal_balls() {
  return pool("balls = {restitution = 1, friction = 0}");
}

/// The cut, to a twentieth of a degree, at which `measure` is greatest; and that greatest value.
Vec2 peak(const std::function<double(double)>& measure) {
  Vec2 best;
  for (int step = 20; step < 1700; ++step) {
    const Vec2 point{step / 20.0, measure(step / 20.0)};
    if (point.y > best.y) best = point;
  }
  return best;
}

Timeline strike_lone_ball(const Table& table, const Strike& strike) {
  const Ball ball = resting_ball(table, {-2, 0}, BallRole::cue);
  return simulate(table, {.balls = {&ball, 1}, .strike = strike});
}

TEST(Cloth, AStunShotSettlesAtFiveSeventhsOfItsSpeed) {
  const Table table = open_bed(pool());
  for (const double speed : {0.3, 1.0, 4.0}) {
    const Motion rolling = once_rolling(table, strike_lone_ball(table, {.speed = speed}), 0, 0);
    EXPECT_NEAR(length(rolling.velocity), speed * 5 / 7, 1e-12);
  }
}

TEST(Cloth, AHitTwoFifthsAboveCentreRollsAtOnce) {
  const Table table = open_bed(pool());
  const Timeline timeline = strike_lone_ball(table, {.speed = 2, .vertical = 0.4});
  const Motion rolling = once_rolling(table, timeline, 0, 0);
  EXPECT_NEAR(rolling.position.x, -2, 1e-12);
  EXPECT_NEAR(rolling.velocity.x, 2, 1e-12);
  EXPECT_NEAR(timeline.sample(0, 1).velocity.x, 2 - 0.01 * 9.81, 1e-12);
}

TEST(Cloth, AMasseEndsParallelToTheLineToWhereTheCueMeetsTheCloth) {
  const Table table = pool();
  for (const double elevation : {20.0, 45.0, 60.0, 75.0, 85.0}) {
    for (const Vec2 tip : {Vec2{0.4, 0}, Vec2{-0.3, -0.35}, Vec2{0.2, 0.3}, Vec2{0.1, -0.45}}) {
      // In radii from the ball's foot, the cue's axis meets the cloth `ahead` along +x and `tip.x` to the right.
      const Vec2 slope = heading(elevation);
      const double ahead = (slope.x + tip.y) / slope.y;
      const Strike strike{.speed = 2, .side = tip.x, .vertical = tip.y, .elevation_deg = elevation};
      EXPECT_NEAR(final_direction_deg(table, strike), angle_deg({ahead, -tip.x}), 1e-6) << elevation << " " << tip.x;
    }
  }
}

TEST(Cloth, AMasseWhoseVelocityPassesThroughZeroComesBack) {
  const Table table = open_bed(pool());
  const Timeline timeline = strike_lone_ball(table, {.speed = 2, .vertical = -0.5, .elevation_deg = 65});
  EXPECT_GT(timeline.furthest_x(0, timeline.duration()), -2 + 0.02);
  EXPECT_LT(timeline.ends()[0].position.x, timeline.furthest_x(0, timeline.duration()) - 0.05);
}

TEST(Strike, SquirtTurnsTheBallAwayFromTheStruckSideInProportion) {
  for (const double side : {-0.5, 0.25, 0.5}) {
    EXPECT_NEAR(final_direction_deg(pool(), {.speed = 1, .side = side, .squirt_deg = 2}), 4 * side, 1e-9);
  }
}

TEST(IdealBalls, AStunShotLeavesAtRightAngles) {
  for (const double cut : {5.0, 30.0, 45.0, 80.0}) {
    EXPECT_NEAR(cut_shot(ideal_balls(), cut, {.speed = 1.5}).separation_deg, 90, 1e-6) << cut;
  }
}

TEST(IdealBalls, ARollingBallIsDeflectedMostAtCoriolisAngle) {
  const Table table = ideal_balls();
  const Vec2 most = peak([&](double cut) { return cut_shot(table, cut, {.speed = 1, .roll = 1}).deflection_deg; });
  EXPECT_NEAR(most.x, 28.1, 0.06);
  EXPECT_NEAR(most.y, 33.7, 0.06);
}

constexpr double slow = 0.447;    // 1 mph
constexpr double medium = 1.341;  // 3 mph
constexpr double fast = 3.129;    // 7 mph

double stun_throw(double cut, double speed) {
  static const Table table = pool();
  return cut_shot(table, cut, {.speed = speed}).throw_deg;
}

TEST(Throw, PeaksNearHalfBallForASlowStun) {
  const Vec2 most = peak([](double cut) { return stun_throw(cut, slow); });
  EXPECT_NEAR(most.x, 30, 5);
  EXPECT_NEAR(most.y, 5, 0.5);
}

TEST(Throw, DoesNotDependOnSpeedAtSmallCuts) {
  for (const double cut : {3.0, 8.0, 15.0}) {
    EXPECT_GT(stun_throw(cut, slow), cut / 10);
    EXPECT_NEAR(stun_throw(cut, medium), stun_throw(cut, slow), 1e-3);
    EXPECT_NEAR(stun_throw(cut, fast), stun_throw(cut, slow), 1e-3);
  }
}

TEST(Throw, FallsWithSpeedAtLargeCuts) {
  for (const double cut : {35.0, 50.0, 70.0}) {
    EXPECT_GT(stun_throw(cut, slow), 1.3 * stun_throw(cut, medium));
    EXPECT_GT(stun_throw(cut, medium), 1.3 * stun_throw(cut, fast));
  }
}

TEST(Cushion, ARollingSnookerBallReturnsAtThePublishedShareOfItsSpeed) {
  const Table table = preset_table("snooker-12ft");
  for (const auto& [speed, share] : {std::pair(2.0, 0.83), {3.5, 0.76}, {7.0, 0.61}}) {
    EXPECT_NEAR(bank_shot(table, 0, {.speed = speed, .roll = 1}).speed_ratio, share, 0.01) << speed;
  }
}

TEST(Cushion, RunningSideLengthensAReboundAndReverseSideShortensIt) {
  for (const double incidence : {0.0, 15.0, 30.0, 45.0}) {
    const BankResult running = bank_shot(pool(), incidence, {1.5, 1, 1});
    const BankResult plain = bank_shot(pool(), incidence, {1.5, 1, 0});
    const BankResult reverse = bank_shot(pool(), incidence, {1.5, 1, -1});
    EXPECT_GT(running.leaving_deg, plain.leaving_deg + 1) << incidence;
    EXPECT_LT(reverse.leaving_deg, plain.leaving_deg - 1) << incidence;
    EXPECT_GT(running.rolling_deg, plain.rolling_deg + 1) << incidence;
    // At shallower angles the topspin that reverse side saves curves the ball long again.
    // See docs/internals/physics.md.
    if (incidence <= 30) {
      EXPECT_LT(reverse.rolling_deg, plain.rolling_deg - 1) << incidence;
    }
  }
}

TEST(Cushion, ALivelierOneBanksShorter) {
  const Table dead = pool("cushion.restitution = 0.8");
  for (const double incidence : {15.0, 30.0, 45.0, 60.0}) {
    EXPECT_LT(bank_shot(pool(), incidence, {1.5, 1}).rolling_deg, bank_shot(dead, incidence, {1.5, 1}).rolling_deg - 1);
  }
}

TEST(Pocket, AtSixDegreesToTheRailIsAboutTwiceAsWideForASoftShotAsForAFirmOne) {
  const double soft = effective_pocket_width(pool(), 6, {.speed = 0.8, .roll = 1});
  const double firm = effective_pocket_width(pool(), 6, {.speed = 3.5});
  EXPECT_GT(firm, 0.01);
  EXPECT_NEAR(soft / firm, 2, 0.4);
}

TEST(Cluster, AFrozenLineOfFivePassesMostOfTheSpeedToItsLastBall) {
  const std::vector<double> speeds = frozen_line_speeds(pool(), 5, 2);
  EXPECT_NEAR(speeds.back(), 0.88, 0.02);
  for (std::size_t i = 0; i + 1 < speeds.size(); ++i) EXPECT_LT(std::abs(speeds[i]), 0.2) << i;
}

}  // namespace
}  // namespace cuelock
