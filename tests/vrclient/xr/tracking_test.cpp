#include <atomic>

#include <QVector3D>

#include "tests/vrclient/xr/headset_fixture.hpp"

namespace cuelock::test {
namespace {

using namespace vrclient;

using Tracking = HeadsetFixture;

Attitude turn(float degrees) {
  return euler_turn(0, degrees, 0);
}

void expect_motion(const TrackedPose& seen, const VirtualController& sent) {
  EXPECT_TRUE(seen.known && seen.tracked);
  EXPECT_TRUE(near(seen.pose.position, sent.pose.position));
  EXPECT_TRUE(near(seen.pose.orientation, sent.pose.orientation));
  EXPECT_TRUE(near(seen.velocity.value(), sent.velocity));
  EXPECT_TRUE(near(seen.angular_velocity.value(), sent.angular_velocity));
}

TEST_F(Tracking, PosesAndVelocitiesReachFramesAndTheSampler) {
  start({.headless = true});
  const VirtualPlayer player{
      .head = {{0.1, 1.4, 0.3}, turn(20)},
      .hands = {{.pose = {{-0.3, 0.9, -0.6}, turn(90)}, .velocity = {0.1, 0, 0}, .angular_velocity = {1, 2, 3}},
                {.pose = {{0.2, 1, 0.4}, turn(-30)}, .velocity = {0, 0.5, -8}, .angular_velocity = {-2, 0, 0}}}};
  monado.send(player);
  await([&] { return near(frame.hands.right.grip.pose.position, player.hands.right.pose.position); });
  const double before = headset_clock();
  await([&] { return grips().time > before; });

  EXPECT_LE(grips().time, headset_clock());
  EXPECT_TRUE(near(frame.head.pose.position, player.head.position));
  EXPECT_TRUE(near(frame.head.pose.orientation, player.head.orientation));
  for (const HandSide side : {HandSide::left, HandSide::right}) {
    expect_motion(frame.hands[side].grip, player.hands[side]);
    expect_motion(frame.hands[side].aim, player.hands[side]);
    expect_motion(grips().grips[side], player.hands[side]);
  }
}

TEST_F(Tracking, EachControlArrivesOnItsOwnHand) {
  start({.headless = true});
  await([&] { return frame.hands.left.layout.model != ControllerModel::none; });
  EXPECT_EQ(frame.hands.right.layout, (ControllerLayout{ControllerModel::index, true, true, true, true, true}));

  const auto controls = [](const auto& hand) {
    return std::tuple(hand.trigger, hand.squeeze, hand.stick, hand.primary, hand.secondary, hand.menu);
  };
  const std::vector<VirtualController> gestures{{.trigger = 0.75}, {.squeeze = 0.5},    {.stick = {-0.25, 1}},
                                                {.primary = true}, {.secondary = true}, {.menu = true}};
  for (const HandSide side : {HandSide::left, HandSide::right}) {
    const HandSide other = side == HandSide::left ? HandSide::right : HandSide::left;
    for (const VirtualController& gesture : gestures) {
      VirtualPlayer player;
      player.hands[side] = gesture;
      monado.send(player);
      await([&] { return controls(frame.hands[side]) == controls(gesture); });
      EXPECT_EQ(controls(frame.hands[other]), controls(VirtualController{}));
    }
  }
}

TEST_F(Tracking, ALostHandIsReportedUntilItReturns) {
  start({.headless = true});
  await([&] { return grips().grips.right.tracked; });
  VirtualPlayer player;
  player.hands.right.tracked = false;
  monado.send(player);
  await([&] { return !grips().grips.right.tracked && !frame.hands.right.grip.known; });
  EXPECT_FALSE(grips().grips.right.velocity);
  EXPECT_TRUE(grips().grips.left.tracked);

  monado.send({});
  await([&] { return grips().grips.right.tracked && frame.hands.right.grip.tracked; });
}

TEST_F(Tracking, SamplingGoesOnAfterErrorsAndAPoseThatIsNotANumberIsLost) {
  start({.headless = true});
  std::atomic<int> refused = 0;
  {
    const StagedPoses staged([&](XrTime, XrSpaceLocation&) { return ++refused, XR_ERROR_TIME_INVALID; });
    await([&] { return refused > 50; });
  }
  {
    const StagedPoses staged([](XrTime, XrSpaceLocation& location) {
      location.pose.position.y = std::nanf("");
      return XR_SUCCESS;
    });
    await([&] { return !grips().grips.right.known && !frame.head.known; });
  }
  const double before = headset_clock();
  await([&] { return grips().time > before && grips().grips.right.tracked && frame.head.tracked; });
  EXPECT_EQ(frame.state, HeadsetState::focused);
}

TEST_F(Tracking, AViveTrackpadIsEitherAStickOrAButtonAndARestingThumbIsNeither) {
  runtime_overrides().profile = "/interaction_profiles/htc/vive_controller";
  start({.headless = true});
  await([&] { return frame.hands.right.layout.model == ControllerModel::vive; });
  VirtualPlayer player;
  const auto read = [&](Vec2 thumb, bool clicked) {
    // The trigger shows when the rest has arrived.
    player.hands.right = {.trigger = 1 - player.hands.right.trigger, .stick = thumb, .primary = clicked};
    monado.send(player);
    await([&] { return frame.hands.right.trigger == player.hands.right.trigger; });
    next_frame();
    return std::pair(frame.hands.right.stick, frame.hands.right.primary);
  };
  EXPECT_EQ(read({1, 0}, false), std::pair(Vec2{}, false));
  EXPECT_EQ(read({1, 0}, true), std::pair(Vec2{1, 0}, false));
  EXPECT_EQ(read({0.25, 0}, true), std::pair(Vec2{0.25, 0}, false)) << "a push that slides to the centre";
  EXPECT_EQ(read({0.25, 0}, false), std::pair(Vec2{}, false));
  EXPECT_EQ(read({0.25, 0}, true), std::pair(Vec2{}, true));
  EXPECT_EQ(read({1, 0}, true), std::pair(Vec2{}, true)) << "a click that slides to the edge";
}

TEST_F(Tracking, PulsesAreKeptInRange) {
  start({.headless = true});
  headset->pulse(HandSide::left, 0.5, 0.25);
  headset->pulse(HandSide::right, 3, 1e30);
  headset->pulse(HandSide::right, std::nan(""), 1);
  EXPECT_EQ(headset->state(), HeadsetState::focused);
  ASSERT_EQ(runtime_overrides().pulses.size(), 2);
  EXPECT_EQ(runtime_overrides().pulses[0].amplitude, 0.5F);
  EXPECT_EQ(runtime_overrides().pulses[0].duration, 250'000'000);
  EXPECT_EQ(runtime_overrides().pulses[1].amplitude, 1);
  EXPECT_EQ(runtime_overrides().pulses[1].duration, 10'000'000'000);
}

TEST_F(Tracking, EverySourceOfTheFloorGivesTheHeadItsHeight) {
  // The head is 1.6 m above Monado's floor, at the origin of its local space.
  for (const auto& [floor, height] :
       {std::pair(FloorSource::stage, 1.6), {FloorSource::local_floor, 1.6}, {FloorSource::eye_height, 1.2}}) {
    ScopedEnvironment environment;
    // Debian 12's validation layer is older than the local floor, and refuses it.
    if (floor == FloorSource::local_floor) environment.set("XR_ENABLE_API_LAYERS", "");
    start({.best_floor = floor, .eye_height = 1.2, .headless = true});
    EXPECT_EQ(headset->facts().floor, floor);
    EXPECT_NEAR(frame.head.pose.position.y, height, 1e-4);
  }
}

XrEventDataReferenceSpaceChangePending quarter_turn_and_a_step(XrReferenceSpaceType space) {
  const QQuaternion q = quaternion_of(turn(90));
  return {.type = XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING,
          .referenceSpaceType = space,
          .poseValid = XR_TRUE,
          .poseInPreviousSpace = {{q.x(), q.y(), q.z(), q.scalar()}, {1, 0, 0}}};
}

TEST_F(Tracking, RecentringIsReportedOnceWithTheRoomsNewOrigin) {
  start({.headless = true});
  runtime_overrides().post(quarter_turn_and_a_step(XR_REFERENCE_SPACE_TYPE_LOCAL));
  next_frame();
  EXPECT_TRUE(near(frame.recentring.value().new_origin.value().position, {}));
  next_frame();
  EXPECT_FALSE(frame.recentring);

  auto change = quarter_turn_and_a_step(XR_REFERENCE_SPACE_TYPE_STAGE);
  runtime_overrides().post(change);
  runtime_overrides().post(change);
  next_frame();
  EXPECT_TRUE(near(frame.recentring.value().new_origin.value().position, {1, 0, -1}));
  EXPECT_TRUE(near(frame.recentring.value().new_origin.value().orientation, turn(180)));

  change.poseValid = XR_FALSE;
  runtime_overrides().post(change);
  next_frame();
  EXPECT_FALSE(frame.recentring.value().new_origin);

  change.changeTime = std::numeric_limits<XrTime>::max();
  runtime_overrides().post(change);
  next_frame();
  EXPECT_FALSE(frame.recentring);
}

}  // namespace
}  // namespace cuelock::test
