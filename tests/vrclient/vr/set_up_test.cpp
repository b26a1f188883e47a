#include <nlohmann/json.hpp>

#include "sim/table/plan.hpp"
#include "tests/support/data_files.hpp"
#include "tests/vrclient/vr/in_headset.hpp"
#include "vrclient/menu/pages.hpp"

namespace cuelock::test {
namespace {

using HeadsetSetUp = InHeadset;

void open_page(VrPlayer& player, const char* title) {
  player.tap(HandSide::left, &VirtualController::menu);
  for (const char* label : {"Settings", "Headset and cue", title}) player.click(label);
}

TEST_F(HeadsetSetUp, TheCheckUpSavesTenStrokesWhoseTracesGiveTheSameShots) {
  VrPlayer& player = start_at_table({.name = "Secret name"});
  open_page(player, "Headset check-up");
  player.click("Start");
  for (int stroke = 0; stroke < 10; ++stroke) {
    player.await([&] { return player.shooter.may_shoot() && ball(0) == Vec2{}; });
    player.stroke({.direction_deg = 90, .speed = 1 + 0.5 * stroke, .elevation_deg = 8});
  }
  player.await([&] { return player.client.view().menu.page().text.starts_with("Please send us"); });
  EXPECT_EQ(ball(0), Vec2{});

  const std::string text = contents(std::filesystem::directory_iterator(folder / "me/check-ups")->path());
  EXPECT_THAT(text, testing::Not(testing::AnyOf(HasSubstr("Secret"), HasSubstr(folder / "me"))));
  const auto report = nlohmann::json::parse(text);
  EXPECT_THAT(report["headset"]["runtime"].get<std::string>(), HasSubstr("Monado"));
  EXPECT_EQ(report["headset"]["right_profile"], "/interaction_profiles/valve/index_controller");
  EXPECT_GT(report["poses"]["per_second"], 0);
  ASSERT_EQ(report["strokes"].size(), 10);
  for (const nlohmann::json& stroke : report["strokes"]) {
    write(folder / "trace.json", stroke["trace"].dump());
    const Finished read = run({"cuelock", "stroke", folder / "trace.json"});
    ASSERT_EQ(read.status, 0) << read.err;
    const auto shot = nlohmann::json::parse(read.out);
    for (const char* key : {"speed", "direction_deg"}) EXPECT_NEAR(shot[key], stroke["shot"][key], 1e-3);
  }
}

TEST_F(HeadsetSetUp, ACheckUpThatIsCutShortStillSaysWhatItMeasured) {
  VrPlayer& player =
      start_at_table({}, {.resolution_scale = qEnvironmentVariableIsSet("CUELOCK_PICTURES") ? 6.0 : 0.1});
  open_page(player, "Headset check-up");
  player.click("Start");
  player.hold_still(0.5);
  player.tap(HandSide::left, &VirtualController::menu);
  player.click("Finish now");
  player.await([&] { return player.client.view().menu.page().text.starts_with("Please send us"); });
  player.screenshot("vr-check-up");
  const std::vector<Row> rows = player.client.view().menu.page().rows;
  const auto frames = std::ranges::find(rows, "Frames", &Row::label);
  ASSERT_NE(frames, rows.end());
  EXPECT_EQ(frames->value, "Poor") << "this runtime shows 20 frames a second";
  EXPECT_THAT(frames->detail, HasSubstr("render scale"));
}

TEST_F(HeadsetSetUp, AMenuThatIsStillAnimatingWhenItsClientEndsDoesNotCrashTheNext) {
  for (int visit = 0; visit < 4; ++visit) {
    start_at_table();
    EXPECT_TRUE(me->shooter.may_shoot());
    me->client.view().menu.open();
    me->client.view().panels.refresh();
    me->client.view().menu.go(pages::sound_settings);
    me->client.view().panels.refresh();
    me->session.preferences().alerts = false;
    me->client.view().panels.refresh();
    me->client.view().menu.go(pages::picture);
    me->client.view().panels.refresh();
  }
}

TEST_F(HeadsetSetUp, TheTableSnapsToFourTouchedCornersAndStaysThroughARecentring) {
  VrPlayer& player = start_at_table();
  open_page(player, "Real furniture");
  player.click("Touch the corners");
  const auto touch = [&](Vec3 corner) {
    player.body.hands.right.pose = {corner, euler_turn(-90, 0, 0)};
    player.move();
    player.pull_trigger(HandSide::right);
  };
  touch({1, 0.72, 0});
  touch({1, 0.3, -1});
  EXPECT_THAT(player.client.view().menu.page().footnote, HasSubstr("30 cm above the floor"));
  for (const Vec3 corner : {Vec3{3, 0.72, -1}, {1, 0.72, -1}, {3, 0.72, 0}}) touch(corner);
  EXPECT_THAT(player.client.view().menu.page().text, HasSubstr("Your furniture is 200 × 100 cm"));
  const auto on_table = [&](Vec3 in_room) { return player.client.controls().locomotion().room() * in_room; };
  EXPECT_LT(length(on_table({1, 0.72, -0.5}) - Vec3{-1, 0, 0}), 1e-3);

  player.click("Done");
  player.flick(HandSide::right, {1, 0});
  EXPECT_THAT(player.session.notices.text(), HasSubstr("on your furniture"));
  runtime_overrides().post(
      XrEventDataReferenceSpaceChangePending{.type = XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING,
                                             .referenceSpaceType = XR_REFERENCE_SPACE_TYPE_STAGE,
                                             .poseValid = XR_TRUE,
                                             .poseInPreviousSpace = {{0, 0, 0, 1}, {1, 0, 0}}});
  player.await([&] { return player.frame.recentring.has_value(); });
  EXPECT_LT(length(on_table({0, 0.72, -0.5}) - Vec3{-1, 0, 0}), 1e-3);
}

TEST_F(HeadsetSetUp, EachShotComesToASeatedPlayerWhoNeverLeavesTheChair) {
  VrPlayer& player = start_at_table({.seated = true});
  player.skips_playback = true;
  for (const double direction : {80, 200}) {
    player.await([&] { return player.shooter.may_shoot(); });
    player.hold_still(0.02);
    const Vec2 from = ball(0);
    const Vec3 in_room = player.in_room({at_height(from, 0)}).position;
    EXPECT_NEAR(in_room.x, 0.18, 1e-3);
    EXPECT_NEAR(in_room.z, -player.session.preferences().cue.grip_to_tip - 0.1, 1e-3);
    player.session.current.act(
        act::Shoot{.shot = quantised({.direction_deg = direction, .speed = 0.5, .elevation_deg = 5})});
    player.await([&] { return ball(0) != from; });
  }
}

}  // namespace
}  // namespace cuelock::test
