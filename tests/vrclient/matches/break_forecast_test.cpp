#include <gtest/gtest.h>

#include "sim/formats/table_file.hpp"
#include "vrclient/matches/match_playback.hpp"

namespace cuelock::vrclient {
namespace {

/// The history that a link to a server keeps, with the test in the server's place.
class AwaitingMatch : public Match {
 public:
  explicit AwaitingMatch(MatchState start) : Match(MatchKind::online, std::move(start), {}, 0) {}

  std::optional<std::string> act(const Action& action, std::optional<StrokeTrace> /*trace*/) override {
    add(action, true);
    return std::nullopt;
  }
  void add(const Action& action, bool animated) { record(action, *apply(state(), action), animated); }
  void answer(const Action& action) {
    history_.pop_back();
    add(action, true);
  }
};

class BreakForecast : public testing::Test {
 protected:
  static constexpr double frame_s = 1.0 / 90;

  BreakForecast() {
    match.add({0, act::Rack{}}, false);
    match.add({0, act::PlaceBall{.place = {-800'000, 0}}}, false);
    playback.jump_to(match);
    before = match.state().now;
    confirmed.gaps = RackSeed{1};
  }

  void run(int frames) {
    for (int frame = 0; frame < frames; ++frame) playback.advance(match, frame_s);
  }

  std::vector<scene::BallPose> poses() const {
    std::vector<scene::BallPose> shown;
    playback.pose_balls(shown, std::nullopt);
    return shown;
  }

  /// The cue ball is at the rack, no other ball has moved, and nothing tells what will come of it.
  void expect_held() const {
    ASSERT_NE(playback.rolling(), nullptr);
    const std::vector<scene::BallPose> shown = poses();
    const double gap = length(shown[1].position - shown[0].position) - 2 * shown[0].radius;
    EXPECT_GT(gap, 0);
    EXPECT_LT(gap, 0.5e-3);
    for (BallId ball = 1; ball < shown.size(); ++ball)
      EXPECT_EQ(place_at(plan(shown[ball].position)), before.balls[ball]);
    EXPECT_EQ(playback.state().now, before);
    EXPECT_EQ(match.state().now, before);
    EXPECT_EQ(playback.explained_action(), nullptr);
    EXPECT_FALSE(playback.settled(match));
  }

  void expect_true_result() const {
    EXPECT_TRUE(playback.settled(match));
    EXPECT_EQ(playback.state().now, apply({match.state().setup, before}, confirmed)->state.now);
    EXPECT_EQ(playback.explained_action(), match.history().back().get());
  }

  /// The server answers, and the shot goes on from the same moment to its true end.
  void expect_seamless_answer() {
    const double reached = playback.span().to;
    const std::vector<scene::BallPose> shown = poses();
    match.answer(confirmed);
    playback.advance(match, 0);
    ASSERT_NE(playback.rolling(), nullptr);
    EXPECT_EQ(playback.span().to, reached);
    EXPECT_LT(length(poses()[0].position - shown[0].position), 1e-9);
    for (BallId ball = 1; ball < shown.size(); ++ball)
      EXPECT_LT(length(poses()[ball].position - shown[ball].position), 0.15e-3);
    run(1);
    EXPECT_DOUBLE_EQ(playback.span().to, reached + frame_s);
    run(3000);
    expect_true_result();
  }

  AwaitingMatch match{[] {
    MatchState start = *start_match(*find_game("9-ball"), preset_table("pool-9ft"), {.race_to = 3});
    start.now.hides_racks = true;
    return start;
  }()};
  MatchPlayback playback;
  Situation before;
  const Action shot{0, act::Shoot{.shot = {.speed = 8'000'000, .elevation = 8'000'000}}};
  Action confirmed = shot;
};

TEST_F(BreakForecast, ItStartsAtOnceAndAQuickAnswerIsNotNoticed) {
  match.add(shot, true);
  run(3);
  EXPECT_GT(poses()[0].position.x, -0.7);
  expect_seamless_answer();
}

TEST_F(BreakForecast, ItWaitsAtTheRackForASlowAnswer) {
  match.add(shot, true);
  run(3000);
  expect_held();
  expect_seamless_answer();
}

TEST_F(BreakForecast, SkippingItSkipsTheTrueShotWhenThatComes) {
  match.add(shot, true);
  run(1);
  playback.skip();
  run(5);
  expect_held();
  match.answer(confirmed);
  run(1);
  expect_true_result();
}

TEST_F(BreakForecast, ASavedBreakWaitsAtTheRackAfterARestart) {
  match.add(shot, false);
  playback.jump_to(match);
  expect_held();
  run(100);
  expect_held();
  expect_seamless_answer();
}

TEST_F(BreakForecast, AReviewLeavesItOut) {
  match.add(shot, true);
  run(1);
  playback.review(match.history(), 1);
  run(3000);
  expect_held();
}

TEST_F(BreakForecast, ItIsTakenBackIfTheClockRanOutFirst) {
  match.add(shot, true);
  run(100);
  match.answer({0, act::Timeout{}});
  run(1);
  EXPECT_TRUE(playback.settled(match));
  EXPECT_EQ(playback.state().now.rules.turn, 1);
  EXPECT_EQ(playback.state().now.balls[9], before.balls[9]);
}

}  // namespace
}  // namespace cuelock::vrclient
