// Slopes, nets and the tray.
#include "sim/ball_return/ball_return.hpp"

#include <gmock/gmock.h>

#include "sim/ball_return/pile.hpp"
#include "sim/ball_return/potted_ball_name.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/match/apply.hpp"
#include "sim/math/elementary.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock {
namespace {

constexpr Body pool_ball{0.028575, 0.17};
constexpr double g = 9.81;

struct Slope {
  Vec3 downhill;
  Vec3 normal;

  Slope(double degrees, double direction_deg)
      : downhill(at_height(heading(degrees).x * heading(direction_deg), -heading(degrees).y)),
        normal(at_height(heading(degrees).y * heading(direction_deg), heading(degrees).x)) {}

  Pile with_ball(double speed_uphill, double rolling_resistance) const {
    Pile pile({.walls = {{{}, normal}}, .friction = 0.3, .rolling_resistance = rolling_resistance}, g);
    const Vec3 velocity = -speed_uphill * downhill;
    pile.add({pool_ball.radius * normal, velocity, cross(normal, velocity) / pool_ball.radius}, {}, pool_ball);
    pile.wake();
    return pile;
  }
};

TEST(Slope, ABallRollsDownAtFiveSeventhsOfGravityInEveryHeading) {
  for (const double degrees : {0.75, 2.0, 10.0, 30.0}) {
    const double expected = 5.0 / 7 * g * heading(degrees).y;
    for (int direction = 0; direction < 360; direction += 23) {
      const Slope slope(degrees, direction);
      Pile pile = slope.with_ball(0, 0);
      double time = 0;
      while (time < 1) time += pile.step();
      const Vec3 run = pile.balls()[0].motion.position - pool_ball.radius * slope.normal;
      const double along = dot(run, slope.downhill);
      EXPECT_NEAR(2 * along / (time * time), expected, 0.01 * expected) << degrees << " " << direction;
      EXPECT_LT(length(run - along * slope.downhill), 50e-6);
    }
  }
}

TEST(Slope, ABallNeverSleepsOnAGullyEvenAsItTurnsRound) {
  const double resistance = container_of(Tray{}).rolling_resistance;
  for (const double speed : {0.0, 0.001, 0.01, 0.1}) {
    for (const double direction : {0.0, 45.0, 160.0}) {
      const Slope gully(0.75, direction);
      Pile pile = gully.with_ball(speed, resistance);
      for (double time = 0; time < 4; time += pile.step()) ASSERT_FALSE(pile.asleep()) << speed << " " << time;
      EXPECT_GT(dot(pile.balls()[0].motion.velocity, gully.downhill), 0.1);
    }
  }
}

double energy(const Pile& pile) {
  double total = 0;
  for (const rigid::Solid& ball : pile.balls())
    total += rigid::kinetic_energy(ball) + ball.mass * g * ball.motion.position.z;
  return total;
}

/// No step may add energy, beyond rounding.
void settle(Pile& pile) {
  for (double time = 0; !pile.asleep();) {
    const double before = energy(pile);
    time += pile.step();
    ASSERT_LT(energy(pile) - before, 1e-12);
    ASSERT_LT(time, 6);
  }
}

TEST(Tray, EachOfSixteenBallsQueuesAndSleepsAndStaysPutWhenWoken) {
  const Tray tray = tray_of(preset_table("pool-8ft"));
  const double radius = pool_ball.radius;
  Pile pile(container_of(tray), g);
  for (int count = 0; count < 16; ++count) {
    pile.add({place_in_tray(tray, tray.length - 1.1 * radius, radius), -0.5 * tray.uphill, {}}, {}, pool_ball);
    ASSERT_NO_FATAL_FAILURE(settle(pile));
    EXPECT_LT(length(pile.balls().back().motion.position - place_in_tray(tray, (2 * count + 1) * radius, radius)),
              0.5e-3);
  }
  const std::vector asleep(pile.balls().begin(), pile.balls().end());
  for (int step = 0; step < 500; ++step) {
    pile.wake();
    pile.step();
    for (std::size_t ball = 0; ball < asleep.size(); ++ball) {
      ASSERT_LT(length(pile.balls()[ball].motion.position - asleep[ball].motion.position), 0.3e-3) << "it jitters";
    }
  }
}

TEST(Net, BallsThrownInPileUpAndSleepAndNoContactAddsEnergy) {
  const Net net = net_of(preset_table("pool-9ft"), 0);
  Random random(1);
  for (int run = 0; run < 10; ++run) {
    Pile pile(container_of(net), g);
    for (int count = 0; count < 7; ++count) {
      const auto any = [&](double most) { return random.uniform(-most, most); };
      pile.add({at_height(plan(net.centre), -0.05), {any(1), any(1), -1}, {any(30), any(30), any(30)}}, {}, pool_ball);
      ASSERT_NO_FATAL_FAILURE(settle(pile));
    }
    EXPECT_GT(pile.balls().back().motion.position.z, net.centre.z - pool_ball.radius / 2);
  }
}

PottedBalls with_pot(const Table& table, const PottedBalls& before, const std::string& name) {
  const Pocket& pocket = table.pockets()[0];
  const std::vector balls{resting_ball(table, pocket.mouth_centre - 0.2 * pocket.axis, BallRole::object)};
  const Timeline shot = simulate(table, {balls, Strike{angle_deg(pocket.axis), 2}});
  return after_shot(table, before, shot, balls, {&name, 1});
}

MatchState empty_table(const char* game, const char* table) {
  MatchState state = *start_match(*find_game(game), preset_table(table), {});
  state.now.balls.assign(state.game().ball_names().size(), std::nullopt);
  return state;
}

TEST(PottedBalls, AFullNetIsSharedOutAndASpottedBallIsTakenFromIt) {
  MatchState state = empty_table("8-ball", "pool-9ft");
  PottedBalls potted_balls;
  for (int ball = 1; ball <= 15; ++ball)
    potted_balls = tidied(with_pot(state.table(), potted_balls, std::to_string(ball)), state);
  EXPECT_EQ(std::ranges::count(potted_balls.balls, Holder::net, &PottedBall::holder), 15);
  EXPECT_EQ(std::ranges::count(potted_balls.balls, 0U, &PottedBall::pocket), 6);
  EXPECT_EQ(tidied(potted_balls, state), potted_balls);

  state.now.balls[1] = Place{};
  const PottedBalls fewer = tidied(potted_balls, state);
  EXPECT_EQ(fewer.balls.size(), 14U);
  const auto lowest_of = [](const PottedBalls& some) {
    return std::ranges::min(some.balls, {},
                            [](const PottedBall& ball) { return ball.pocket == 0 ? ball.position.z : 0; });
  };
  EXPECT_NE(lowest_of(fewer).name, "1");
  EXPECT_LT(lowest_of(fewer).position.z, net_of(state.table(), 0).centre.z - pool_ball.radius / 2);
}

TEST(PottedBalls, BallsQueueInTheTrayInTheOrderOfTheirPotsAndCloseUp) {
  MatchState state = empty_table("8-ball", "pool-8ft");
  PottedBalls potted_balls;
  for (const char* name : {"5", "2", "9"}) potted_balls = tidied(with_pot(state.table(), potted_balls, name), state);
  const Vec3 second = potted_balls.balls[1].position;
  state.now.balls[5] = Place{};
  potted_balls = tidied(potted_balls, state);
  ASSERT_EQ(potted_balls.balls.size(), 2U);
  EXPECT_EQ(potted_balls.balls[1].name, "9");
  EXPECT_LT(length(potted_balls.balls[1].position - second), 0.5e-3);
}

TEST(PottedBalls, ABallKeepsTheLookThatItsGameGivesIt) {
  const MatchState state = empty_table("pyramid", "pyramid-12ft");
  const PottedBalls potted_balls = tidied(with_pot(state.table(), {}, "9"), state);
  EXPECT_EQ(look_of(potted_balls.balls.at(0)).colour, state.game().look(9).colour);
  EXPECT_EQ(tidied(potted_balls, state), potted_balls);
}

}  // namespace
}  // namespace cuelock
