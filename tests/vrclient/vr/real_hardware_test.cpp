// What real headsets do and Monado's remote devices do not, staged between the client and the loader.
#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include "sim/math/elementary.hpp"
#include "tests/support/data_files.hpp"
#include "tests/vrclient/vr/in_headset.hpp"
#include "vrclient/vr/headset_start.hpp"

namespace cuelock::test {
namespace {

using RealHardware = InHeadset;

constexpr Strike gentle{.direction_deg = 90, .speed = 1, .elevation_deg = 8};

bool has_shot(const VrPlayer& player) {
  return player.session.current.match().history().back()->action.is<act::Shoot>();
}

TEST_F(RealHardware, AnIndexThatIsOnlyHeldDragsNothingAndASqueezeHoldsUntilItIsNearlyLetGo) {
  VrPlayer& player = start_at_table();
  const auto dragged_at = [&](double force) {
    player.body.hands.left.squeeze = force;
    player.move();
    const Vec3 before = head();
    player.body.hands.left.pose.position.z += 0.05;
    player.move();
    return length(head() - before) > 0.04;
  };
  EXPECT_FALSE(dragged_at(0));
  EXPECT_FALSE(dragged_at(0.375));
  EXPECT_TRUE(dragged_at(0.4375));
  EXPECT_TRUE(dragged_at(0.25));
  EXPECT_FALSE(dragged_at(0.1875));
}

TEST_F(RealHardware, AHandThatTheCamerasCannotSeeHoldsTheCueAndPlays) {
  VrPlayer& player = start_at_table();
  const StagedPoses inertial([](XrTime, XrSpaceLocation& location) {
    location.locationFlags &= ~XR_SPACE_LOCATION_POSITION_TRACKED_BIT;
    return XR_SUCCESS;
  });
  player.address(gentle, 0.1);
  player.hold_still(0.05);
  EXPECT_FALSE(player.frame.hands.right.grip.tracked);
  EXPECT_TRUE(player.client.controls().drawn_cue().tracked);
  player.stroke(gentle);
  EXPECT_TRUE(has_shot(player));
}

TEST_F(RealHardware, AnAngularVelocityInTheWrongFrameDoesNotChangeTheShot) {
  VrPlayer& player = start_at_table({.cue = {.mode = CueMode::real_cue}});
  player.body.hands.right.angular_velocity = {3, -2, 4};
  player.stroke(gentle);
  ASSERT_TRUE(has_shot(player));
  const Action& action = player.session.current.match().history().back()->action;
  EXPECT_NEAR(strike_of(std::get<act::Shoot>(action.body).shot).speed, gentle.speed, 0.03);
}

TEST_F(RealHardware, TheCueIsDrawnWhereTheHandsWillBeWhenTheFrameIsSeen) {
  VrPlayer& player = start_at_table({.cue = {.smoothing_ms = 0}}, {.resolution_scale = 0.1});
  player.body.hands.left.pose.position = {0, 1.3, -0.5};
  player.body.hands.right.pose.position = {0, 1.3, 0};
  player.move();
  const StagedPoses swaying([](XrTime time, XrSpaceLocation& location) {
    location.pose.position.x += static_cast<float>(0.1 * std::sin(4e-9 * static_cast<double>(time)));
    return XR_SUCCESS;
  });
  const VrControls& controls = player.client.controls();
  const auto from_hand = [&](const DrawnCue& cue) {
    return length(cross(controls.locomotion().room() * player.frame.hands.right.grip.pose.position - cue.line.tip,
                        cue.line.axis));
  };
  player.await([&] { return from_hand(controls.cue().drawn()) > 0.005; });
  EXPECT_LT(from_hand(controls.drawn_cue()), 1e-4);
}

TEST_F(RealHardware, AHeadsetThatStartsOnTheDeskGetsItsTableAndMenuWhenItIsPutOn) {
  VirtualPlayer on_desk{.head = {{1.5, 0.8, 0.7}, euler_turn(-70, 140, 0)}};
  monado.send(on_desk);
  me = std::make_unique<VrPlayer>(monado, folder / "me", HeadsetOptions{.headless = true}, on_desk);
  me->hold_still(0.1);
  me->body.head = {{-0.4, 1.7, 0.1}, euler_turn(0, -60, 0)};
  me->move();
  const VrControls& controls = me->client.controls();
  me->await([&] { return heading(yaw_of(controls.locomotion().head())).x > 0.999; });
  EXPECT_LT(head().x, -1.27);
  EXPECT_NEAR(head().y, 0, 1e-3);
  const Vec3 to_menu = controls.panels().menu.frame.position - head();
  EXPECT_LT(length(plan(to_menu) - Vec2{1.05, 0}), 0.01);

  // Once the player has used the menu, keeping still and then moving puts nothing anywhere.
  me->click("Continue");
  me->hold_still(1.1);
  const Vec3 before = head();
  me->body.head.position.x += 0.5;
  me->move();
  me->hold_still(1);
  EXPECT_NEAR(length(head() - before), 0.5, 1e-3);
}

TEST_F(RealHardware, TheBridgeMovesAlongTheGripPosesAxesAndCanBeFittedToTheHand) {
  VrPlayer& player = start_at_table();
  player.tap(HandSide::left, &VirtualController::menu);
  for (const char* label : {"Settings", "Headset and cue", "Your cue", "more To the back of the hand",
                            "more To the thumb", "more To the thumb"})
    player.click(label);
  // A left hand's +x leaves its palm, and -z runs towards its thumb.
  const Vec3& offset = player.session.preferences().cue.bridge_offset;
  EXPECT_LT(length(offset - Vec3{-0.005, 0, -0.01}), 1e-9);

  player.click("Fit the bridge");
  const CueLine ghost = player.client.controls().cue().fitting.value().ghost().value();
  const vrclient::Frame hand{ghost.tip - 0.2 * ghost.axis - Vec3{0, 0, 0.04}, scene::turn_by({0.4, 1.1, -0.3})};
  player.body.hands.left.pose = player.in_room(hand);
  player.pull_trigger(HandSide::right);
  player.await([&] { return player.session.notices.text() == "Your bridge is fitted."; });
  EXPECT_LT(length(hand * offset - (ghost.tip - 0.2 * ghost.axis)), 1e-4);
}

TEST_F(RealHardware, AStartThatCrashedIsExplainedOnceAndTheIconAsksForTheHeadsetsGpu) {
  GameSession session(folder / "me", InputKind::vr);
  write(folder / "me/headset-starting", "");
  EXPECT_THAT([&] { start_in_headset(session, folder / "me"); },
              testing::ThrowsMessage<HeadsetUnavailable>(HasSubstr("two GPUs")));
  EXPECT_NE(start_in_headset(session, folder / "me"), nullptr);
  EXPECT_FALSE(std::filesystem::exists(folder / "me/headset-starting"));
  EXPECT_THAT(lines(contents(CUELOCK_DESKTOP_ENTRY)),
              testing::IsSupersetOf({"PrefersNonDefaultGPU=true", "Categories=Game;SportsGame;X-WiVRn-VR;"}));
}

int linked_programs() {
  QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
  int count = 0;
  for (GLuint name = 1; name < 1000; ++name) count += gl.glIsProgram(name);
  return count;
}

TEST_F(RealHardware, AnEyeIsWithinItsBudgetOfDrawCalls) {
  VrPlayer& player = start_at_table();
  int models = 0;
  for (const QQuickItem* scene : player.client.headset().window().contentItem()->childItems()) {
    for (const QObject* part : scene->findChildren<QObject*>()) models += part->inherits("QQuick3DModel");
  }
  EXPECT_EQ(models - 1, 23) << "the menu and the scoreboard are never drawn together";
}

TEST_F(RealHardware, NoShaderIsCompiledAfterTheFirstFrame) {
  save_preferences({.welcomed = true, .guide = true, .lag = false});
  VrPlayer& player = start_client({.resolution_scale = 0.1});
  const int at_first = linked_programs();
  EXPECT_GT(at_first, 8);
  for (const char* label : {"Play a bot", "Start the match"}) player.click(label);
  player.await([&] { return player.shooter.carried().has_value(); });
  player.put_ball({-0.75, 0.2});
  player.stroke({.direction_deg = -8, .speed = 3, .elevation_deg = 8});
  player.tap(HandSide::left, &VirtualController::secondary);
  player.tap(HandSide::left, &VirtualController::menu);
  player.click("Settings");
  player.hold_still(0.1);
  EXPECT_EQ(linked_programs(), at_first);
}

}  // namespace
}  // namespace cuelock::test
