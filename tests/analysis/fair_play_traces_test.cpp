#include <gtest/gtest.h>

#include "analysis/fairplay/assessment.hpp"
#include "analysis/fairplay/examine.hpp"
#include "analysis/fairplay/stroke_marks.hpp"
#include "analysis/fairplay/trace_tally.hpp"
#include "analysis/review/review.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/stroke/packed_trace.hpp"
#include "tests/bench/careers/career.hpp"
#include "tests/support/strokes.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;
using Shots = std::vector<ShotEvidence>;

struct Arm {
  double step_s = 1.0 / 90;
  double noise_m = 0;  ///< Of the tracking, in each direction.
  double variety = 0;  ///< The share by which the push bends the script, from stroke to stroke.
  CueMode mode = CueMode::two_controllers;
  double smoothing_ms = 15;
};

ShotEvidence evidence_of(const StrokeTrace& trace, double contact_s) {
  const StrokeMarks marks = stroke_marks(trace, contact_s);
  return {.trace_due = true,
          .traced = true,
          .roughness_um = marks.roughness_um,
          .shape_by_distance = marks.shape_by_distance,
          .shape_by_time = marks.shape_by_time};
}

/// Strokes of many directions and speeds, through the real tracker.
Shots strokes_of(const Arm& arm, std::size_t count) {
  const Table table = preset_table("pool-9ft");
  Random random(1);
  Shots shots;
  while (shots.size() < count) {
    Delivery delivery{.settings = {.mode = arm.mode, .smoothing_ms = arm.smoothing_ms}, .step_s = arm.step_s};
    delivery.aim.direction_deg = random.uniform(0, 360);
    delivery.aim.speed = random.uniform(0.6, 3);
    delivery.phase = random.uniform(0, 1);
    const double bend = arm.variety * random.normal();
    const std::vector<Ball> balls{{.motion = {.position = delivery.ball}}};
    CueTracker tracker(delivery.settings);
    tracker.address(table, balls);
    const auto played = delivery.play(tracker, [&](Controllers& hands) {
      const double gone = dot(delivery.tip_at(hands.t).tip - delivery.tip_at(0).tip, delivery.axis());
      hands.right.position += bend * gone * (1 - gone / Delivery::backswing) * delivery.axis();
      hands.right.position += arm.noise_m * Vec3{random.normal(), random.normal(), random.normal()};
    });
    if (played) shots.push_back(evidence_of(played->trace, played->contact.t));
  }
  return shots;
}

TEST(Traces, SayingVrAndSendingNoneIsSuspectButLosingSomeIsNot) {
  Shots shots(29, {.trace_due = true});
  EXPECT_FALSE(is_suspect(shots));
  shots.push_back(shots.back());
  EXPECT_TRUE(is_suspect(shots));
  shots.insert(shots.end(), 100, {.trace_due = true, .traced = true});
  EXPECT_FALSE(is_suspect(shots));
  EXPECT_FALSE(is_suspect(Shots(100, {.at_desk = true})));
}

class TracesAtARate : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Hertz, TracesAtARate, testing::Values(72, 90, 500));

TEST_P(TracesAtARate, OneScriptAtAnySpeedAndInAnyDirectionRepeats) {
  const Shots shots = strokes_of({.step_s = 1.0 / GetParam()}, 40);
  EXPECT_TRUE(tally_traces(shots).often_repeated());
  EXPECT_TRUE(tally_traces(shots).mostly_smooth());
  EXPECT_TRUE(is_suspect(shots));
}

TEST_P(TracesAtARate, ASteadyArmUnderQuietTrackingIsNeitherRepeatedNorSmooth) {
  for (const CueMode mode : {CueMode::two_controllers, CueMode::real_cue}) {
    const Shots shots = strokes_of({1.0 / GetParam(), 20e-6, 0.05, mode, smoothing_range.high}, 200);
    for (const std::size_t count : {30U, 60U, 200U}) EXPECT_FALSE(is_suspect(std::span(shots).first(count))) << count;
    const TraceTally tally = tally_traces(shots);
    EXPECT_GT(tally.measured, 150);
    EXPECT_LT(tally.smooth, 5);
    EXPECT_LT(tally.repeated, 10);
  }
}

TEST(Traces, OneRecordedStrokeThatIsStretchedToEachSpeedRepeats) {
  Random random(1);
  const Delivery delivery{.aim = {.speed = 1}, .step_s = 1.0 / 90};
  StrokeTrace recorded = delivery.trace();
  for (TipSample& sample : recorded.samples) sample.tip.x += 2e-4 * random.normal();
  Shots shots;
  for (int shot = 0; shot < 25; ++shot) {
    StrokeTrace stretched = recorded;
    const double stretch = random.uniform(0.5, 3);
    for (TipSample& sample : stretched.samples) sample.tip.x *= stretch;
    shots.push_back(evidence_of(stretched, delivery.contact_s()));
  }
  EXPECT_FALSE(tally_traces(shots).mostly_smooth());
  EXPECT_TRUE(is_suspect(shots));
}

TEST(Traces, SmoothnessOnlySupportsTheMargins) {
  Shots shots = strokes_of({.variety = 0.1}, 60);
  EXPECT_TRUE(tally_traces(shots).mostly_smooth());
  EXPECT_FALSE(is_suspect(shots));
  const Shots narrow(2, {.made = true, .chance = 0.1, .margin_deg = 0.002});
  EXPECT_FALSE(is_suspect(narrow));
  shots.insert(shots.end(), narrow.begin(), narrow.end());
  EXPECT_TRUE(is_suspect(shots));
}

TEST(Traces, ATraceThatIsTooShortOrLostHasNoMarks) {
  const Delivery delivery;
  StrokeTrace trace = delivery.trace();
  for (TipSample& sample : trace.samples) sample.tracked = sample.t > delivery.contact_s() - 0.02;
  const ShotEvidence bare{.trace_due = true, .traced = true};
  EXPECT_EQ(evidence_of(trace, delivery.contact_s()), bare);
  EXPECT_EQ(evidence_of({}, 0), bare);
}

TEST(Traces, ExaminingReadsThoseOfARecord) {
  const Game& game = *find_game("9-ball");
  Contestant player(*find_simulated_player("club"), Effort::least);
  Random random(1);
  Replay replay = simulated_frame(*start_match(game, preset_table(game.default_table()), {}), player, 1, random);
  const std::int64_t seq = examine(replay)[0].at(0).seq;
  const Review review(replay);
  const std::vector<Ball> balls = review.replay_shot(static_cast<std::size_t>(seq)).balls;
  replay.traces[seq] = pack(stroke_for(review.table(), balls, quantised({.speed = 1, .elevation_deg = 8})).trace);
  const ShotEvidence shot = examine(replay)[0].at(0);
  EXPECT_TRUE(shot.traced);
  EXPECT_LT(shot.roughness_um.value(), least_tracked_roughness_um);
  EXPECT_EQ(shot.shape_by_distance.size(), 4);
  EXPECT_EQ(shot.shape_by_time.size(), 4);
}

}  // namespace
}  // namespace cuelock::test
