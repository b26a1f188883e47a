#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "sim/formats/trace_file.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hash.hpp"
#include "sim/stroke/packed_trace.hpp"
#include "tests/support/strokes.hpp"

namespace cuelock::test {
namespace {

using testing::HasSubstr;
using Json = nlohmann::ordered_json;

constexpr Body ball{0.028575, 0.17};
constexpr double transfer = 1.73 * 0.52 / 0.69;

Strike strike_from(const StrokeTrace& trace) {
  return strike_of(read_stroke(trace, ball)->shot);
}

StrokeTrace at_speed(double speed, StrokeFeel feel = {}) {
  StrokeTrace trace = Delivery{.aim = {.speed = speed}}.trace();
  trace.feel = feel;
  return trace;
}

TEST(Stroke, TheBallLeavesAlongTheAxisAndNotAlongTheTipsPath) {
  const Vec3 velocity{2, 0.5, 0};
  StrokeTrace trace{{0, 0, ball.radius}};
  const Vec3 contact{-ball.radius - usual_tip_radius, 0, ball.radius};
  for (const double t : {-0.013, -0.005, 0.003})
    trace.samples.push_back({t, contact + t * velocity, {1, 0, 0}, velocity});
  EXPECT_EQ(read_stroke(trace, ball)->shot, (Shot{.speed = millionths(2 * transfer)}));
  EXPECT_NEAR(read_stroke(trace, ball)->t, 0, 1e-12);
}

TEST(Stroke, TheAxisIsInterpolatedAtTheCrossingOfAStepThatLeapsTheWholeBall) {
  const Vec3 contact{-ball.radius - usual_tip_radius, 0, ball.radius};
  const StrokeTrace trace{{0, 0, ball.radius},
                          usual_tip_radius,
                          {},
                          {{0, contact - Vec3{0.027, 0, 0}, at_height(heading(-1), 0), Vec3{8, 0, 0}},
                           {0.0135, contact + Vec3{0.081, 0, 0}, at_height(heading(3), 0), Vec3{8, 0, 0}}}};
  EXPECT_NEAR(std::remainder(strike_from(trace).direction_deg, 360), 0, 0.005);
}

TEST(Stroke, TheRuntimesVelocityIsBelievedOverThePositions) {
  StrokeTrace trace = at_speed(3);
  for (TipSample& sample : trace.samples) sample.velocity = 1.25 * *sample.velocity;
  EXPECT_NEAR(strike_from(trace).speed, 3.75 * transfer, 0.01);
}

TEST(Stroke, GainStartsSmoothlyAtTheKneeAndTrimScalesAndTwelveIsTheCap) {
  const StrokeFeel gain{.gain = 0.2, .knee = 4};
  EXPECT_EQ(strike_from(at_speed(3.9, gain)).speed, strike_from(at_speed(3.9)).speed);
  EXPECT_NEAR(strike_from(at_speed(4.1, gain)).speed, 4.102 * transfer, 0.002);
  EXPECT_NEAR(strike_from(at_speed(7, gain)).speed, 8.8 * transfer, 0.01);
  EXPECT_EQ(strike_from(at_speed(8, gain)).speed, 12);
  EXPECT_NEAR(strike_from(at_speed(3, {.trim = 0.5})).speed, 1.5 * transfer, 0.001);
}

TEST(Stroke, ATouchIsNoShot) {
  EXPECT_EQ(read_stroke(at_speed(0.119), ball).error(), NoShot::too_slow);
  EXPECT_TRUE(read_stroke(at_speed(0.121), ball));
  EXPECT_EQ(read_stroke({}, ball).error(), NoShot::no_contact);
}

TEST(Stroke, AMiscueIsPlayedFromTheLimitAtFullPaceAndAGrazeIsNoShot) {
  const auto off_centre = [](double by) {
    return read_stroke(Delivery{.aim = {0, 2, 0.6 * by, -0.8 * by}}.trace(), ball);
  };
  EXPECT_FALSE(off_centre(0.499)->miscue);
  const TipContact wide = *off_centre(0.8);
  EXPECT_TRUE(wide.miscue);
  EXPECT_EQ(strike_fault(strike_of(wide.shot)), std::nullopt);
  EXPECT_NEAR(wide.shot.side, 300'000, 1);
  EXPECT_NEAR(wide.shot.vertical, -400'000, 1);
  EXPECT_NEAR(strike_of(wide.shot).speed, 2 * transfer, 0.001);
  EXPECT_EQ(off_centre(0.95).error(), NoShot::glancing);
}

TEST(Stroke, EachGuardGivesItsReason) {
  const Delivery delivery;
  const auto spoilt = [&](const std::function<void(TipSample&, double)>& spoil) {
    StrokeTrace trace = delivery.trace();
    for (TipSample& sample : trace.samples) spoil(sample, delivery.contact_s() - sample.t);
    const auto contact = read_stroke(trace, ball);
    return contact ? std::nullopt : std::optional(contact.error());
  };
  EXPECT_EQ(spoilt([](TipSample& sample, double left_s) { sample.tracked = left_s > 0.05 || left_s < 0.02; }),
            NoShot::lost_tracking);
  EXPECT_EQ(spoilt([](TipSample& sample, double left_s) { sample.t += left_s < 0 ? 0.2 : 0; }), NoShot::lost_tracking);
  EXPECT_EQ(spoilt([](TipSample& sample, double left_s) { sample.tip.z += left_s > 0.01 ? 0.1 : 0; }), NoShot::jumped);
  const auto swing = [&](double degrees_a_frame) {
    return spoilt([=](TipSample& sample, double left_s) {
      sample.axis = turned(turn_by({0, 0, 1}, degrees_a_frame * 72 * left_s), sample.axis);
    });
  };
  EXPECT_EQ(swing(25), NoShot::swung);
  EXPECT_EQ(swing(15), std::nullopt);
}

TEST(Stroke, HapticsGrowWithTheImpact) {
  HapticPulse softer;
  for (const int speed : {150'000, 1'000'000, 5'000'000, 12'000'000}) {
    const HapticPulse pulse = pulse_of({.speed = speed});
    EXPECT_GT(pulse.strength, softer.strength + 0.1);
    EXPECT_GT(pulse.duration_s, softer.duration_s);
    softer = pulse;
  }
  EXPECT_EQ(softer.strength, 1);
}

TEST(Stroke, PlaybackPassesOverUntrackedSamplesAndHoldsAtTheEnds) {
  StrokeTrace trace{{1, 0, 0}, usual_tip_radius, {}, {{1, {0, 0, 0}}, {2, {9, 9, 9}, {}, {}, false}, {3, {0.5, 0, 0}}}};
  EXPECT_EQ(cue_at(trace, -5)->tip, Vec3{});
  EXPECT_EQ(cue_at(trace, 2)->tip, (Vec3{0.25, 0, 0}));
  EXPECT_EQ(cue_at(trace, 50)->tip, (Vec3{0.5, 0, 0}));
  EXPECT_EQ(cue_at({}, 0), std::nullopt);
}

/// If this changes, stored traces would give other shots: raise `stroke_revision`.
TEST(PackedTrace, GivesTheShotsThatItAlwaysHas) {
  ByteWriter all;
  for (int trial = 0; trial < 40; ++trial) {
    StrokeTrace trace = Delivery{.aim = {37.0 * trial, 0.5 + 0.2 * trial, 0.3, 0.02 * trial - 0.3, 2.0 * trial},
                                 .phase = trial / 40.0,
                                 .velocities = trial % 2 == 0}
                            .trace();
    trace.feel = {0.1, 3, 0.9, 2, 5};
    const Shot shot = read_stroke(*unpack(pack(trace)), ball)->shot;
    for (const int number : {shot.direction, shot.speed, shot.side, shot.vertical, shot.elevation}) all.i32(number);
  }
  EXPECT_EQ(hex(all.hash()), "779040a0e7ade9afd81e6f0d9c4473d2");
}

TEST(PackedTrace, BadBytesAreRefusedWithTheCause) {
  const PackedTrace good = pack(at_speed(2));
  EXPECT_EQ(good.size(), max_packed_bytes);
  EXPECT_THAT(unpack({}).error(), HasSubstr("0 bytes"));
  EXPECT_THAT(unpack({good.begin(), good.end() - 1}).error(), HasSubstr("bytes long"));
  const auto changed = [&](std::size_t at) {
    PackedTrace bytes = good;
    bytes[at] = 0x7f;
    return unpack(bytes).error();
  };
  EXPECT_THAT(changed(0), HasSubstr("revision 127"));
  EXPECT_THAT(changed(16), HasSubstr("tip_radius"));
  EXPECT_THAT(changed(packed_head_bytes + 4), HasSubstr("t must rise"));
}

Json xyz(Vec3 v) {
  return {v.x, v.y, v.z};
}

std::string trace_text(const StrokeTrace& trace) {
  Json head{{"ball", xyz(trace.ball)}, {"tip_radius", trace.tip_radius}};
  for (const FeelSetting& setting : feel_settings) head[std::string(setting.range.key)] = trace.feel.*setting.value;
  std::string text = head.dump();
  text.back() = ',';
  text += "\n \"samples\": [";
  for (const TipSample& sample : trace.samples) {
    Json json{{"t", sample.t}, {"tip", xyz(sample.tip)}, {"axis", xyz(sample.axis)}};
    if (sample.velocity) json["velocity"] = xyz(*sample.velocity);
    json["tracked"] = sample.tracked;
    text += (text.back() == '[' ? "\n  " : ",\n  ") + json.dump();
  }
  return text + "\n ]}\n";
}

TEST(TraceFile, IsReadBackExactlyAndAbsentSettingsHaveNoEffect) {
  StrokeTrace trace = at_speed(2, {0.1, 3, 0.9, 2, 5});
  trace.samples[3] = {.t = trace.samples[3].t, .tracked = false};
  EXPECT_EQ(read_trace(trace_text(trace), "t.json", ball.radius), trace);
  EXPECT_EQ(read_trace(R"({"ball": [1, 0], "samples": [], "note": 1})", "t.json", 0.03), (StrokeTrace{{1, 0, 0.03}}));
}

TEST(TraceFile, FaultsAreNamedWithTheirLine) {
  const auto file = [](const std::string& setting, const std::string& sample) {
    return "{\"ball\": [0, 0],\n" + setting + R"("samples": [{"t": 0, "tip": [0, 0, 0], "axis": [1, 0, 0]},)" + "\n" +
           sample + "]}";
  };
  const std::string good = R"({"t": 1, "tracked": false})";
  const std::vector<std::pair<std::string, std::string>> cases{
      {file(R"("tip_radius": 6,)", good), "t.json:2: tip_radius: must be from 0.002 to 0.01 m, not 6"},
      {file(R"("squirt": 2,)", good), "should be spelt \"squirt_deg\""},
      {file(R"("trim": "1",)", good), "trim: expected a number"},
      {file("", R"({"t": 0, "tracked": false})"), "t.json:3: samples[1]: t must rise"},
      {file("", R"({"t": 1, "tip": [0, 0, 0], "axis": [0, 0, 0]})"), "axis must be a unit vector"},
      {file("", R"({"t": 1, "tip": [-800, 0, 30], "axis": [1, 0, 0]})"), "tip must be in metres"},
      {file("", R"({"t": 1, "tip": [0, 0], "axis": [1, 0, 0]})"), "expected 3 items"},
      {file("", R"({"t": 1, "Tracked": false})"), "should be spelt \"tracked\""},
      {R"({"ball": [1e300, 0], "samples": []})", "ball must be in metres"},
      {"{}", "\"ball\" is missing"}};
  for (const auto& bad : cases) {
    EXPECT_THAT([&] { read_trace(bad.first, "t.json", ball.radius); },
                testing::ThrowsMessage<InputError>(HasSubstr(bad.second)));
  }
}

}  // namespace
}  // namespace cuelock::test
