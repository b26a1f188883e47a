#include <iostream>
#include <limits>

#include <gmock/gmock.h>

#include "sim/formats/table_file.hpp"
#include "sim/math/random.hpp"
#include "sim/physics/cue_clearance.hpp"
#include "sim/stroke/packed_trace.hpp"
#include "tests/sim/stroke/allocations.hpp"
#include "tests/support/strokes.hpp"

namespace cuelock::test {
namespace {

constexpr double nan = std::numeric_limits<double>::quiet_NaN();

class Stroking : public testing::TestWithParam<CueMode> {
 protected:
  const Table table = preset_table("pool-9ft");
  Delivery delivery{.settings = {.mode = GetParam(),
                                 .bridge_offset = {0.02, -0.03, 0.04},
                                 .mount = {{0.03, -0.05, -1.2}, {0, 0, -1}}}};
  std::vector<Ball> balls{resting_ball(table, plan(delivery.ball), BallRole::cue)};

  CueTracker ready() {
    balls[0].motion.position = delivery.ball;
    CueTracker tracker(delivery.settings);
    tracker.address(table, balls);
    return tracker;
  }
  std::optional<PlayedStroke> play(const std::function<void(Controllers&)>& meddle = {}) {
    CueTracker tracker = ready();
    return delivery.play(tracker, meddle);
  }
  /// Feeds the delivery's hands from one time to another.
  void follow(CueTracker& tracker, double from, double to, const std::function<void(Controllers&)>& meddle) const {
    for (int step = 0; from + step * delivery.step_s < to; ++step) {
      Controllers hands = delivery.hands_at(from + step * delivery.step_s);
      meddle(hands);
      EXPECT_FALSE(tracker.feed(hands));
    }
  }
};
INSTANTIATE_TEST_SUITE_P(Modes, Stroking, testing::Values(CueMode::two_controllers, CueMode::real_cue));

TEST_P(Stroking, AcceleratingStrokesAtAnySpeedAndPhaseAreMeasuredTruly) {
  Random random(1);
  for (const auto& [rate, velocities] : {std::pair(500, true), {500, false}, {90, true}, {90, false}}) {
    Strike worst;
    for (int trial = 0; trial < 300; ++trial) {
      const double direction = random.uniform(0, 360);
      const Vec2 offset = heading(random.uniform(0, 360));
      const double reach = random.uniform(0, 0.49);
      delivery.aim = {direction, 0.2 * exponential(logarithm(45) * trial / 299), reach * offset.x, reach * offset.y,
                      random.uniform(10, 60)};
      delivery.phase = random.uniform(0, 1);
      delivery.step_s = 1.0 / rate;
      delivery.velocities = velocities;
      delivery.settings.smoothing_ms = smoothing_choices_ms[trial % 4];
      const std::optional<PlayedStroke> played = play();
      ASSERT_TRUE(played) << delivery.aim.speed << " m/s at " << rate << " Hz";
      const Strike got = strike_of(played->contact.shot);
      const double speed = delivery.aim.speed * 1.73 * 0.52 / (0.52 + table.mass(BallRole::cue));
      worst = {std::max(worst.direction_deg, std::abs(std::remainder(got.direction_deg - direction, 360))),
               std::max(worst.speed, std::abs(got.speed / speed - 1)),
               std::max(worst.side, std::abs(got.side - delivery.aim.side)),
               std::max(worst.vertical, std::abs(got.vertical - delivery.aim.vertical)),
               std::max(worst.elevation_deg, std::abs(got.elevation_deg - delivery.aim.elevation_deg))};
    }
    std::cout << rate << " Hz, " << (velocities ? "velocities" : "positions alone") << ": worst speed "
              << 100 * worst.speed << "%, direction " << worst.direction_deg << " degrees, offset "
              << std::max(worst.side, worst.vertical) << " R\n";
    EXPECT_LT(worst.speed, 0.02);
    EXPECT_LT(std::max(worst.direction_deg, worst.elevation_deg), 0.05);
    EXPECT_LT(std::max(worst.side, worst.vertical), 0.01);
  }
}

TEST_P(Stroking, TheOtherHandPlaysTheSameShotAndOnlyTheGripsControllerCounts) {
  const PlayedStroke right = play().value();
  delivery.settings.left_handed = true;
  EXPECT_EQ(play().value().trace, right.trace);
  EXPECT_FALSE(play([](Controllers& hands) { std::swap(hands.left, hands.right); }));
}

TEST_P(Stroking, TheTraceIsAQuarterSecondAndGivesTheSameShotOncePacked) {
  delivery.settings.feel = {.gain = 0.123456789, .knee = 1.5, .trim = 0.87654321, .squirt_deg = 1.7};
  delivery.settings.tip_radius = 0.00471234;
  const PlayedStroke played = play().value();
  EXPECT_NEAR(played.trace.samples.back().t, 0.25, 0.0021);
  EXPECT_EQ(*unpack(pack(played.trace)), played.trace);
  EXPECT_EQ(read_stroke(played.trace, body(table, BallRole::cue))->shot, played.contact.shot);
  delivery.step_s = 0.0005;
  EXPECT_EQ(play().value().trace.samples.size(), max_packed_samples);
}

TEST_P(Stroking, TheCueRisesOverCushionsAndBallsAndTheDrawnCueIsTheOneThatPlays) {
  Random random(2);
  int lifted = 0;
  for (int trial = 0; trial < 100; ++trial) {
    delivery.ball = {-1.2, random.uniform(-0.5, 0.5), delivery.ball.z};
    const double direction = random.uniform(0, 360);
    delivery.aim = {direction, 3, 0.2, random.uniform(-0.4, 0.4), -1};
    balls.resize(1);
    if (trial % 2 == 0)
      balls.push_back(resting_ball(table, plan(delivery.ball) - 0.08 * heading(direction), BallRole::object));
    CueTracker tracker = ready();
    const PlayedStroke played = delivery.play(tracker).value();
    const Strike shot = strike_of(played.contact.shot);
    EXPECT_TRUE(cue_clears(table, balls, 0, shot));
    EXPECT_NEAR(shot.vertical, delivery.aim.vertical, 1e-3);
    lifted += shot.elevation_deg > 10 ? 1 : 0;
    for (const CueLine& seen : {tracker.drawn().line, cue_at(played.trace, played.contact.t).value()}) {
      const Strike drawn = strike_along(aim_at(delivery.ball, seen), delivery.ball.z + usual_tip_radius);
      EXPECT_NEAR(drawn.elevation_deg, shot.elevation_deg, 0.05);
      EXPECT_NEAR(drawn.vertical, shot.vertical, 1e-3);
      EXPECT_NEAR(drawn.side, shot.side, 1e-3);
    }
  }
  EXPECT_GT(lifted, 50);
}

TEST_P(Stroking, LostTrackingAJumpOrBadNumbersAtContactPlayNothingButEarlierOnesAreForgiven) {
  const std::vector<std::function<void(Controller&)>> glitches{
      [](Controller& grip) { grip.tracked = false; }, [](Controller& grip) { grip.position.x = nan; },
      [](Controller& grip) { grip.attitude.w = nan; }, [](Controller& grip) { grip.velocity = {1e300, 0, 0}; },
      [&](Controller& grip) { grip.position -= 0.15 * delivery.axis(); }};
  for (const auto& glitch : glitches) {
    const auto at = [&](double before_s) {
      return play([&](Controllers& hands) {
        if (std::abs(hands.t - delivery.contact_s() + before_s) < 0.003) glitch(hands.right);
      });
    };
    EXPECT_FALSE(at(0));
    EXPECT_FALSE(at(0.015));
    EXPECT_EQ(at(0.07).value().contact.shot, play().value().contact.shot);
  }
}

TEST_P(Stroking, AStillCueThatLeapsThroughTheBallPlaysNothing) {
  for (const bool velocities : {true, false}) {
    delivery.velocities = velocities;
    EXPECT_FALSE(play([&](Controllers& hands) {
      if (hands.t < 0.18) return;
      hands.right = delivery.hands_at(0.18).right;
      if (hands.t > 0.25) hands.right.position += 0.3 * delivery.axis();
    }));
  }
}

TEST_P(Stroking, OneStrokePlaysOneShotAndNoneWhenStoodDown) {
  CueTracker tracker = ready();
  ASSERT_TRUE(delivery.play(tracker));
  EXPECT_FALSE(tracker.drawn().armed);
  // The tip goes back 40 mm, and forward again.
  const double end_s = delivery.contact_s();
  const auto feather = [&](Controllers& hands) {
    const double t = hands.t;
    hands = delivery.hands_at(end_s - 0.02 + 0.3 * std::abs(t - 1.1));
    hands.t = t;
  };
  follow(tracker, 1, 1.2, feather);
  // The clock starts again.
  follow(tracker, 5, 5.01, [](Controllers& hands) { hands.right.tracked = false; });
  EXPECT_TRUE(delivery.play(tracker));
  tracker = ready();
  tracker.disarm();
  EXPECT_FALSE(delivery.play(tracker));
}

TEST_P(Stroking, FeedingAndDrawingAllocateNothing) {
  delivery.aim.speed = 0.3;
  CueTracker tracker = ready();
  const std::vector<double> times = delivery.times();
  const std::size_t before = allocations();
  std::size_t armed = 0;
  for (const double t : times) {
    if (t < delivery.contact_s()) tracker.feed(delivery.hands_at(t));
    armed += tracker.drawn().armed ? 1 : 0;
  }
  EXPECT_EQ(allocations(), before);
  EXPECT_GT(armed, 2 * max_packed_samples);
}

TEST_P(Stroking, SmoothingSteadiesTheLineAndTakesNothingFromTheStroke) {
  const auto tremble = [&](double smoothing_ms) {
    delivery.settings.smoothing_ms = smoothing_ms;
    CueTracker tracker = ready();
    double worst = 0;
    follow(tracker, 0, 1, [&](Controllers& hands) {
      const double t = hands.t;
      hands = delivery.hands_at(0);
      hands.t = t;
      hands.right.position += 0.002 * heading(3600 * t).y * Vec3{0, 0, 1};
      if (t > 0.5)
        worst = std::max(worst, length(cross(tracker.drawn().line.tip - delivery.tip_at(0).tip, delivery.axis())));
    });
    return worst;
  };
  EXPECT_LT(tremble(75), 0.25 * tremble(0));
  const Shot unsmoothed = play().value().contact.shot;
  delivery.settings.smoothing_ms = 75;
  EXPECT_NEAR(play().value().contact.shot.speed, unsmoothed.speed, 10);
}

class TwoControllers : public Stroking {};
INSTANTIATE_TEST_SUITE_P(Mode, TwoControllers, testing::Values(CueMode::two_controllers));

TEST_P(TwoControllers, TheTriggerArmsHighAndLetsGoLow) {
  const auto with_trigger = [&](double pressed, double dip) {
    return play([&](Controllers& hands) {
      if (hands.right.trigger > 0) hands.right.trigger = hands.t < 0.25 ? pressed : dip;
    });
  };
  EXPECT_TRUE(with_trigger(0.56, 0.16));
  EXPECT_FALSE(with_trigger(0.54, 0.54));
  EXPECT_FALSE(with_trigger(1, 0.14));
}

TEST_P(TwoControllers, ATriggerThatWasDownBeforeTheTurnMustBePressedAgain) {
  CueTracker tracker(delivery.settings);
  EXPECT_FALSE(delivery.play(tracker, [&](Controllers& hands) {
    if (hands.t > 0.15 && hands.t < 0.153) tracker.address(table, balls);
  }));
}

TEST_P(TwoControllers, OnceLockedTheWristTheBridgeAndSidewaysDriftMoveNothing) {
  const Shot shot = play([&](Controllers& hands) {
                      if (hands.t < 0.15) return;
                      hands.right.attitude = turn_by({0, 1, 0}, 900 * hands.t);
                      hands.right.spin = {0, 15, 0};
                      hands.right.position += (hands.t - 0.15) * cross(delivery.axis(), {0, 0, 1});
                      hands.left.tracked = false;
                    })
                        .value()
                        .contact.shot;
  EXPECT_EQ(shot, play().value().contact.shot);
}

TEST_P(TwoControllers, ARestLetsOneHandPlay) {
  CueTracker tracker = ready();
  const PlayedStroke played = delivery
                                  .play(tracker,
                                        [&](Controllers& hands) {
                                          if (hands.t > 0.01 && hands.t < 0.013)
                                            tracker.set_rest(tracker.drawn().bridge);
                                          if (hands.t > 0.01) hands.left = {};
                                        })
                                  .value();
  EXPECT_EQ(played.contact.shot, play().value().contact.shot);
}

TEST_P(TwoControllers, SqueezingSlidesTheHandAlongACueThatStaysStill) {
  CueTracker tracker = ready();
  const auto slide = [&](Controllers& hands) {
    const double t = hands.t;
    hands = delivery.hands_at(0);
    hands.t = t;
    hands.right.squeeze = true;
    hands.right.position += t * delivery.axis();
  };
  follow(tracker, 0, 0.401, slide);
  EXPECT_NEAR(tracker.settings().grip_to_tip, 0.7, 1e-9);
  EXPECT_LT(length(tracker.drawn().line.tip - delivery.tip_at(0).tip), 1e-9);
  follow(tracker, 0.402, 0.9, slide);
  EXPECT_EQ(tracker.settings().grip_to_tip, grip_range.low);
}

TEST_P(TwoControllers, HandsFiveCentimetresApartAimAndCloserOnesKeepTheLine) {
  CueTracker tracker({.smoothing_ms = 0});
  auto aimed = [&, t = 0.0](Vec3 bridge) mutable {
    tracker.feed({t += 0.002, {.position = bridge, .tracked = true}, {.tracked = true}});
    return tracker.drawn().line.axis;
  };
  EXPECT_EQ(aimed({0, 0.05, 0}), (Vec3{0, 1, 0}));
  EXPECT_EQ(aimed({0.04, 0, 0}), (Vec3{0, 1, 0}));
  EXPECT_EQ(aimed({}), (Vec3{0, 1, 0}));
}

class RealCue : public Stroking {};
INSTANTIATE_TEST_SUITE_P(Mode, RealCue, testing::Values(CueMode::real_cue));

TEST_P(RealCue, TheTipsVelocityIncludesTheControllersSpin) {
  // The controller is well below the cue's line, so that pitching drives the tip along it.
  delivery.settings.mount = {{0, 0.3, -1}, {0, 0, -1}};
  const Shot spun = play([&](Controllers& hands) {
                      Controller& grip = hands.right;
                      grip.spin = turned(grip.attitude, {3, 0, 0});
                      *grip.velocity -= cross(*grip.spin, turned(grip.attitude, delivery.settings.mount.tip));
                    })
                        .value()
                        .contact.shot;
  EXPECT_NEAR(spun.speed, play().value().contact.shot.speed, 10);
}

TEST_P(RealCue, ASwingThatSmoothingWouldHidePlaysNothing) {
  delivery.settings.smoothing_ms = 75;
  EXPECT_FALSE(play([&](Controllers& hands) {
    if (hands.t < delivery.contact_s() - 0.005) return;
    Controller& grip = hands.right;
    grip.attitude = turn_between({0, 0, -1}, turned(turn_by({0, 0, 1}, 25), delivery.axis()));
    grip.position = delivery.tip_at(hands.t).tip - turned(grip.attitude, delivery.settings.mount.tip);
  }));
}

TEST(CueSettings, ExtremesAndNaNAreNamedAndReplacedByTheDefaults) {
  EXPECT_EQ(settings_fault({}), std::nullopt);
  const std::vector<std::pair<std::string, std::function<double&(CueSettings&)>>> numbers{
      {"tip_radius", [](CueSettings& s) -> double& { return s.tip_radius; }},
      {"smoothing_ms", [](CueSettings& s) -> double& { return s.smoothing_ms; }},
      {"grip_to_tip", [](CueSettings& s) -> double& { return s.grip_to_tip; }},
      {"bridge_offset", [](CueSettings& s) -> double& { return s.bridge_offset.y; }},
      {"gain", [](CueSettings& s) -> double& { return s.feel.gain; }},
      {"trim", [](CueSettings& s) -> double& { return s.feel.trim; }},
      {"mount", [](CueSettings& s) -> double& { return s.mount.tip.x; }},
      {"axis", [](CueSettings& s) -> double& { return s.mount.axis.x; }}};
  for (const auto& [key, number] : numbers) {
    for (const double bad : {nan, -100.0, 1e308, std::numeric_limits<double>::infinity()}) {
      CueSettings settings;
      number(settings) = bad;
      EXPECT_THAT(settings_fault(settings).value_or(""), testing::HasSubstr(key));
      EXPECT_EQ(CueTracker(settings).settings(), CueSettings());
    }
  }
}

}  // namespace
}  // namespace cuelock::test
