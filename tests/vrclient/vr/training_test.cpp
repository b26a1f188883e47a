#include "vrclient/training/training.hpp"

#include "tests/vrclient/vr/in_headset.hpp"

namespace cuelock::test {
namespace {

TEST_F(InHeadset, ADrillIsChosenWithTheRayAndPassedWithTheCue) {
  save_preferences({.welcomed = true});
  VrPlayer& player = start_client();
  // The last row of each page is within reach, under any picture.
  player.hover("Quit");
  player.click("Career");
  player.hover("Your record");
  for (const char* label : {"back", "Drills", "Cuts", "Slight cut"}) player.click(label);
  player.hover("History");
  player.click("Start");
  player.await([&] { return player.shooter.may_shoot(); });

  const Training& training = *player.session.training;
  Strike stroke = training.offered().stroke.value_or(Strike());
  stroke.elevation_deg = 6;
  player.stroke(stroke);
  player.await([&] { return training.scores.history("drill/slight-cut").attempts == 1; });
  EXPECT_EQ(training.exercise()->attempt().verdict(), "Good shot.");
}

}  // namespace
}  // namespace cuelock::test
