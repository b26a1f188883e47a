#include <algorithm>
#include <array>

#include <gtest/gtest.h>

#include "analysis/measure/delivery.hpp"
#include "sim/formats/table_file.hpp"
#include "tests/sim/validation/simple_shot.hpp"

namespace cuelock {
namespace {

using namespace analysis;

constexpr int shots = 150;
constexpr std::array tables{"pool-9ft", "english-7ft", "snooker-12ft"};

Vec2 reflected(Vec2 point, Vec2 signs) {
  return {signs.x * point.x, signs.y * point.y};
}

SimpleShot mirrored(SimpleShot shot, Vec2 signs) {
  for (Ball& ball : shot.balls) {
    ball.motion.position = at_height(reflected(plan(ball.motion.position), signs), ball.motion.position.z);
  }
  shot.strike.direction_deg = signs.x < 0 ? 180 - shot.strike.direction_deg : -shot.strike.direction_deg;
  shot.strike.side = -shot.strike.side;
  return shot;
}

TEST(Symmetry, MirroringTheTableMirrorsASimpleShot) {
  Random random(1);
  for (const char* name : tables) {
    const Table table = preset_table(name);
    for (int i = 0; i < shots; ++i) {
      const SimpleShot shot = simple_shot(table, random);
      const Timeline original = simulate(table, shot.start());
      for (const Vec2 signs : {Vec2{-1, 1}, Vec2{1, -1}}) {
        const Timeline image = simulate(table, mirrored(shot, signs).start());
        for (std::size_t ball = 0; ball < 3; ++ball) {
          ASSERT_EQ(image.ends()[ball].fate, original.ends()[ball].fate) << name << " " << i;
          ASSERT_LT(length(reflected(image.ends()[ball].position, signs) - original.ends()[ball].position), 1e-6)
              << name << " " << i;
        }
      }
    }
  }
}

TEST(Symmetry, RenumberingTheBallsChangesNoSimpleShot) {
  Random random(2);
  for (const char* name : tables) {
    const Table table = preset_table(name);
    for (int i = 0; i < shots; ++i) {
      SimpleShot shot = simple_shot(table, random);
      const Timeline original = simulate(table, shot.start());
      std::reverse(shot.balls.begin(), shot.balls.end());
      shot.struck = 2;
      const Timeline reversed = simulate(table, shot.start());
      for (std::size_t ball = 0; ball < 3; ++ball) {
        ASSERT_EQ(reversed.ends()[2 - ball].fate, original.ends()[ball].fate) << name << " " << i;
        ASSERT_LT(length(reversed.ends()[2 - ball].position - original.ends()[ball].position), 1e-6)
            << name << " " << i;
      }
    }
  }
}

/// Linear momentum, and angular momentum about the origin.
std::pair<Vec3, Vec3> momenta(const Table& table, const std::array<Motion, 2>& cue_and_object) {
  std::pair<Vec3, Vec3> sum;
  for (const BallRole role : {BallRole::cue, BallRole::object}) {
    const Motion& ball = cue_and_object[role == BallRole::cue ? 0 : 1];
    const double mass = role == BallRole::cue ? table.spec().balls.cue_mass : table.spec().balls.mass;
    const double radius = table.radius(role);
    sum.first += mass * ball.velocity;
    sum.second += mass * (cross(ball.position, ball.velocity) + 0.4 * radius * radius * ball.spin);
  }
  return sum;
}

TEST(Momentum, IsConservedWhenUnequalBallsMeetInTheAir) {
  const Table table = preset_table("english-7ft");
  Random random(3);
  const auto any = [&](double most) {
    return Vec3{random.uniform(-most, most), random.uniform(-most, most), random.uniform(-most, most)};
  };
  for (int i = 0; i < shots; ++i) {
    const Vec3 towards = unit(any(1));
    const std::array balls{Ball{{Vec3{0, 0, 0.2} - 0.055 * towards, 2 * towards + any(0.3), any(80)}, BallRole::cue},
                           Ball{{{0, 0, 0.2}, any(0.3), any(80)}, BallRole::object}};
    const Timeline timeline = simulate(table, {.balls = balls});
    const Event& contact = timeline.events().front();
    ASSERT_EQ(contact.kind, EventKind::ball);
    const double just_before = contact.time - 1e-12;
    const auto before = momenta(table, {timeline.sample(0, just_before), timeline.sample(1, just_before)});
    const auto after = momenta(table, {timeline.after(0, 0), timeline.after(0, 1)});
    EXPECT_LT(length(after.first - before.first), 1e-9);
    EXPECT_LT(length(after.second - before.second), 1e-9);
  }
}

TEST(Momentum, IsConservedAlongTheBedWhenBallsMeetOnIt) {
  const Table table = preset_table("pool-9ft");
  Random random(4);
  for (int i = 0; i < shots; ++i) {
    const Delivery delivery{random.uniform(0.5, 3), random.uniform(-1, 1), random.uniform(-1, 1)};
    const std::array balls{moving_ball(table, {-0.06, random.uniform(-0.05, 0.05)}, 0, delivery),
                           resting_ball(table, {0, 0}, BallRole::object)};
    const Timeline timeline = simulate(table, {.balls = balls});
    const auto events = timeline.events();
    const auto contact = std::find_if(events.begin(), events.end(), [](auto& e) { return e.kind == EventKind::ball; });
    ASSERT_NE(contact, events.end());
    const std::size_t index = contact - events.begin();
    const Vec3 before = timeline.sample(0, contact->time - 1e-12).velocity;
    EXPECT_LT(length(plan(timeline.after(index, 0).velocity + timeline.after(index, 1).velocity - before)), 1e-9);
  }
}

}  // namespace
}  // namespace cuelock
