#include "vrclient/vr_play/frame_rate_grips.hpp"

#include <iostream>
#include <numbers>

#include <gtest/gtest.h>

#include "analysis/fairplay/stroke_marks.hpp"
#include "analysis/fairplay/trace_tally.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/math/random.hpp"
#include "tests/support/strokes.hpp"
#include "vrclient/controls/hand_filter.hpp"

namespace cuelock::test {
namespace {

using namespace vrclient;

/// A whole stroke: a pause, a backswing, and a delivery whose speed rises and falls, with the cue swaying as it goes.
struct Swing {
  Delivery line;
  double backswing = 0.2;
  double contact_share = 1;  ///< Of the way to the top speed, at which the tip meets the ball.
  bool abrupt = false;       ///< The push starts at its strongest.
  double sway_deg = 0;

  static constexpr double pushing_s = 0.8;

  /// For an angle that is a right angle at the top speed: the travel, and its slope.
  Vec2 shape(double angle) const {
    const double sine = std::sin(angle);
    return abrupt ? Vec2{1 - std::cos(angle), sine} : Vec2{angle / 2 - std::sin(2 * angle) / 4, sine * sine};
  }
  Vec2 at_contact() const { return shape(contact_share * std::numbers::pi / 2); }
  double radians_a_second() const { return line.aim.speed * at_contact().x / (backswing * at_contact().y); }

  /// How far short of the ball the tip is, and its speed.
  Vec2 motion(double t) const {
    const Vec2 now = shape(std::clamp((t - pushing_s) * radians_a_second(), 0.0, std::numbers::pi));
    const double drawn =
        std::pow(std::sin(std::clamp((t - 0.2) / (pushing_s - 0.2), 0.0, 1.0) * std::numbers::pi / 2), 2);
    return {backswing * (0.25 + 0.75 * drawn - now.x / at_contact().x), line.aim.speed * now.y / at_contact().y};
  }

  GripSample at(double t, bool velocities) const {
    const Vec2 now = motion(t);
    const Vec3 tip = line.tip_at_contact() - now.x * line.axis();
    TrackedPose grip{.pose = {tip - line.settings.grip_to_tip * line.axis()}, .known = true, .tracked = true};
    if (line.settings.mode == CueMode::real_cue) {
      const Attitude sway = turn_by({0, 0, 1}, sway_deg * std::sin(2 * std::numbers::pi * 4 * t));
      grip.pose.orientation = sway * turn_between(line.settings.mount.axis, line.axis());
      grip.pose.position = tip - grip.pose.orientation * line.settings.mount.tip;
    }
    if (velocities) grip.velocity = (at(t + 1e-6, false).grips.right.pose.position - grip.pose.position) / 1e-6;
    return {
        t, {{.pose = {line.tip_at_contact() - (backswing + 0.1) * line.axis()}, .known = true, .tracked = true}, grip}};
  }
};

/// As the client reads it: at 500 Hz with velocities, or else at a frame rate with none. `meddle` may change each
/// frame.
std::optional<PlayedStroke> play(
    const Swing& swing, double hertz, double phase,
    const std::function<void(GripSample&)>& meddle = [](GripSample&) {}) {
  static const Table table = preset_table("pool-9ft");
  CueTracker tracker(swing.line.settings);
  tracker.address(table, std::array{Ball{.motion = {.position = swing.line.ball}, .role = BallRole::cue}});
  PerHand<HandFilter> filters;
  std::optional<PlayedStroke> played;
  const auto feed = [&](const GripSample& sample) {
    const auto hand = [&](HandSide side) {
      const TrackedPose& grip = sample.grips[side];
      const Controller given{grip.pose.position, grip.pose.orientation,         grip.velocity, {},
                             grip.known,         sample.time > 0.15 ? 1.0 : 0.0};
      return filters[side].follow(sample.time, given, grip.tracked);
    };
    const auto answer = tracker.feed({sample.time, hand(HandSide::left), hand(HandSide::right)});
    if (answer && *answer && !played) played = **answer;
  };
  FrameRateGrips grips;
  for (int frame = 0; !played && frame < 4 * hertz; ++frame) {
    GripSample sample = swing.at((frame + phase) / hertz, hertz == 500);
    meddle(sample);
    hertz == 500 ? feed(sample) : grips.add(sample, feed);
  }
  return played;
}

Swing random_swing(Random& random, CueMode mode) {
  Swing swing{.backswing = random.uniform(0.15, 0.35),
              .contact_share = random.uniform(0.7, 1.1),
              .abrupt = random.uniform(0, 1) < 0.5,
              .sway_deg = random.uniform(0, 0.5)};
  swing.line.settings.mode = mode;
  swing.line.aim = {.direction_deg = random.uniform(-60, 60),
                    .speed = random.uniform(0, 1) < 0.2 ? 7 : random.uniform(0.3, 7),
                    .side = random.uniform(-0.3, 0.3),
                    .vertical = random.uniform(-0.3, 0.3),
                    .elevation_deg = random.uniform(6, 15)};
  return swing;
}

std::function<void(GripSample&)> jitter(Random& random, double most) {
  return [&random, most](GripSample& sample) {
    sample.grips.right.pose.position +=
        Vec3{random.uniform(-most, most), random.uniform(-most, most), random.uniform(-most, most)};
  };
}

TEST(FrameRateGrips, AStrokeAt72Or90HertzWithNoVelocitiesIsTheOneAt500) {
  Random random(1);
  for (const CueMode mode : {CueMode::two_controllers, CueMode::real_cue}) {
    for (const double hertz : {72, 90}) {
      double worst_speed = 0;
      double worst_deg = 0;
      for (int count = 0; count < 250; ++count) {
        const Swing swing = random_swing(random, mode);
        const Strike dense = strike_of(play(swing, 500, random.uniform(0, 1)).value().contact.shot);
        const Strike sparse = strike_of(play(swing, hertz, random.uniform(0, 1)).value().contact.shot);
        worst_speed = std::max(worst_speed, std::abs(sparse.speed / dense.speed - 1));
        worst_deg = std::max(worst_deg, std::abs(sparse.direction_deg - dense.direction_deg));
      }
      std::cout << hertz << " Hz: " << 100 * worst_speed << "% and " << worst_deg << " degrees at worst\n";
      EXPECT_LT(worst_speed, 0.03);
      EXPECT_LT(worst_deg, 0.1);
    }
  }
}

TEST(FrameRateGrips, JitterAndFramesThatAreDroppedLoseNoStroke) {
  Random random(2);
  for (int count = 0; count < 200; ++count) {
    const Swing swing = random_swing(random, CueMode::two_controllers);
    const double true_speed = play(swing, 500, 0).value().contact.tip_speed;
    const double read = play(swing, 72, random.uniform(0, 1), jitter(random, 0.0002)).value().contact.tip_speed;
    EXPECT_NEAR(read, true_speed, 0.03 * true_speed + 0.02);
    EXPECT_TRUE(play(swing, 36, random.uniform(0, 1)));
  }
}

TEST(FrameRateGrips, ALeapOfTheTrackingPlaysNoShot) {
  for (const double leap : {0.06, 0.08, 0.2}) {
    const Swing still{.backswing = 0.2};
    const auto leap_at_address = [&](GripSample& sample) {
      sample = {sample.time, still.at(0, false).grips};
      if (sample.time > 0.5) sample.grips.right.pose.position += leap * still.line.axis();
    };
    EXPECT_FALSE(play(still, 72, 0, leap_at_address)) << leap;
  }
}

TEST(FrameRateGrips, AHandsTraceDoesNotLookComputedToTheReferee) {
  Random random(3);
  for (int count = 0; count < 100; ++count) {
    const PlayedStroke stroke =
        play(random_swing(random, CueMode::two_controllers), 72, 0, jitter(random, 0.00005)).value();
    EXPECT_GT(analysis::stroke_marks(stroke.trace, stroke.contact.t).roughness_um.value(),
              analysis::least_tracked_roughness_um);
  }
}

}  // namespace
}  // namespace cuelock::test
