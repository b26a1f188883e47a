#include "tests/vrclient/controls/desk_fixture.hpp"
#include "vrclient/controls/touch_controls.hpp"

namespace cuelock::test {
namespace {

class ByTouch : public AtDesk {
 protected:
  ByTouch() { controls.expect_touch(); }

  /// The first step only shows that it is no tap.
  void drag(Vec2 from, Vec2 to) {
    touch.press(1, from - Vec2{0, 10});
    touch.move(1, from);
    touch.move(1, to);
    touch.lift(1, false);
    frame();
  }
  void tap(Vec2 place, bool cancelled = false) {
    touch.press(1, place);
    touch.move(1, place + Vec2{3, 3});
    touch.lift(1, cancelled);
    frame();
  }
  void aim_from(CameraMode mode) {
    preferences.camera = mode;
    start(open_table());
    until([&] { return controls.camera.still(); });
  }

  TouchControls touch{controls};
};

TEST_F(ByTouch, ADragAimsTheWheelAimsFinelyAndAStrayTapDoesNothing) {
  aim_from(CameraMode::cue);
  drag({600, 400}, {700, 400});
  EXPECT_NEAR(controls.cue.direction_deg(), -15, 1e-9);
  touch.turn_wheel(-2);
  tap({300, 300});
  EXPECT_NEAR(controls.cue.direction_deg(), -14.99, 1e-9);
}

TEST_F(ByTouch, FromAboveATapAimsThereAndADragTurnsTheCueWithNoJump) {
  aim_from(CameraMode::overhead);
  tap(pixel_of({0, 0.4}), true);
  EXPECT_NEAR(controls.cue.direction_deg(), 0, 1e-6);
  tap(pixel_of({0, 0.4}));
  EXPECT_NEAR(controls.cue.direction_deg(), 90, 0.01);
  drag(pixel_of({-0.5, 0}), pixel_of({-0.5, -0.5}));
  EXPECT_NEAR(controls.cue.direction_deg(), 135, 0.01);
}

TEST_F(ByTouch, TwoFingersMoveTheCameraAndNeverTheAim) {
  aim_from(CameraMode::cue);
  const double distance = controls.camera.view().distance;
  touch.press(1, {600, 400});
  touch.press(2, {700, 400});
  for (const double x : {710, 800}) touch.move(2, {x, 400});
  touch.lift(2, false);
  touch.move(1, {300, 400});
  touch.lift(1, false);
  wait(1);
  EXPECT_NEAR(controls.cue.direction_deg(), 0, 1e-6);
  EXPECT_LT(controls.camera.view().distance, distance);
}

TEST_F(ByTouch, AFingerThatRestsOnTheTableLeavesAShotAloneAndANewOneCancelsIt) {
  aim_from(CameraMode::cue);
  touch.press(1, {600, 400});
  controls.gesture.grab_bar(300);
  controls.gesture.pull_bar(0.5);
  for (const double x : {620, 700}) touch.move(1, {x, 400});
  EXPECT_NEAR(controls.cue.direction_deg(), 0, 1e-6);
  EXPECT_FALSE(controls.admit_click({100, 100}, 9, Using::touch));
  controls.gesture.release_bar();
  EXPECT_THAT(strikes(), testing::IsEmpty());
}

TEST_F(ByTouch, ABallInHandFollowsADragFromWhereItIsAndOnlyItsButtonPutsItDown) {
  until([&] { return controls.camera.still(); });
  const Vec2 before = shooter.carried().value().at;
  drag(pixel_of({0.5, 0}), pixel_of({0.6, 0.2}));
  EXPECT_LT(length(shooter.carried().value().at - before - Vec2{0.1, 0.2}), 1e-3);
  tap(pixel_of({-0.2, -0.2}));
  EXPECT_LT(length(shooter.carried().value().at - Vec2{-0.2, -0.2}), 1e-3);
  focus.click_shortcut("Put it down");
  frame();
  EXPECT_TRUE(shooter.may_shoot());
}

}  // namespace
}  // namespace cuelock::test
