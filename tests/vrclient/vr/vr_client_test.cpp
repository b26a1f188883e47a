#include "sim/math/elementary.hpp"
#include "sim/rules/finding_words.hpp"
#include "tests/vrclient/vr/in_headset.hpp"

namespace cuelock::test {
namespace {

using namespace os;
using namespace scene;
using namespace vrclient;

class EachHandAndCue : public InHeadset, public testing::WithParamInterface<std::tuple<bool, bool>> {};

TEST_P(EachHandAndCue, TheMenusAreWorkedByRayAndABallIsPlacedAndPotted) {
  const auto [left_handed, real_cue] = GetParam();
  VrPlayer& player = start_client();
  if (left_handed) player.click("Cue hand");
  player.click("Name");
  player.click("Shift");
  player.type("Red");
  for (const char* label : {"Done", "less Table height", "Continue", "Skip the lesson"}) player.click(label);
  if (real_cue) {
    for (const char* label : {"Settings", "Headset and cue", "Your cue", "Cue", "Fit along a ghost cue"})
      player.click(label);
    const CueLine ghost = player.client.controls().cue().fitting.value().ghost().value();
    const vrclient::Frame clamped =
        player.client.controls().locomotion().room().inverse() *
        vrclient::Frame{ghost.tip - 0.9 * ghost.axis + Vec3{0, 0, 0.04}, turn_by({1.2, 0.3, 0})};
    player.body.hands[player.grip()].pose = {clamped.position, clamped.turn};
    player.pull_trigger(player.bridge());
    player.await([&] { return player.session.notices.text() == "Your cue is fitted."; });
    EXPECT_NEAR(length(player.session.preferences().cue.mount.tip), std::hypot(0.9, 0.04), 1e-4);
  }
  player.tap(player.bridge(), &VirtualController::primary);

  player.put_ball(ball(1));
  EXPECT_THAT(vrclient::scoreboard(player.session, player.shooter).prompt, HasSubstr("overlaps"));
  player.put_ball({0, 0});
  player.click("Move balls");
  player.put_ball(ball(8));
  player.put_ball({0, 0.35});
  player.click("Done");
  player.stroke({.direction_deg = 90, .speed = 2, .vertical = -0.3, .elevation_deg = 8});
  const vrclient::PlayedAction& shot = *player.session.current.match().history().back();
  EXPECT_EQ(finding_words(shot.step.ruling.findings, {.game = &shot.before.game()}), "Potted the 8.");
  const Strike strike = strike_of(std::get<act::Shoot>(shot.action.body).shot);
  EXPECT_NEAR(strike.speed, 2, 0.04);
  EXPECT_NEAR(strike.direction_deg, 90, 0.05);
  EXPECT_NEAR(strike.vertical, -0.3, 0.01);

  const vrclient::Preferences chosen = player.session.preferences();
  EXPECT_EQ(chosen.name, "Red");
  EXPECT_LT(chosen.table_height_cm, 78);
  EXPECT_EQ(chosen.cue.left_handed, left_handed);
  me.reset();
  EXPECT_TRUE(vrclient::load_preferences(folder / "me/client-settings.txt").preferences == chosen);
}

INSTANTIATE_TEST_SUITE_P(HandsAndCues, EachHandAndCue, testing::Combine(testing::Bool(), testing::Bool()));

TEST_F(InHeadset, EveryShotComesWithinReachOfAChair) {
  save_preferences({.welcomed = true});
  VrPlayer& player = start_client();
  player.click("close");
  player.put_ball({0.2, 0.3});
  player.flick(HandSide::right, {0, 1});
  EXPECT_LT(length(plan(head()) - Vec2{-0.8, 0.3}), 1e-3);
  player.flick(HandSide::right, {1, 0});
  EXPECT_LT(length(plan(head()) - (ball(0) - heading(30))), 1e-3);

  const Vec3 before = head();
  player.body.hands.left.squeeze = 1;
  player.move();
  player.body.hands.left.pose.position.z += 0.3;
  player.move();
  player.body.hands.left.squeeze = 0;
  player.move();
  EXPECT_LT(length(plan(head() - before) - 0.3 * heading(30)), 1e-3) << "pulling the table in";

  const Strike strike{.direction_deg = 30, .speed = 1, .elevation_deg = 8};
  player.address(strike, 0.1);
  player.await(
      [&] { return length(player.client.controls().cue().drawn().line.tip - at_height(ball(0), 0.03)) < 0.14; });
  player.pull_trigger(HandSide::left);
  ASSERT_TRUE(player.client.controls().has_rest());
  player.body.hands.left.tracked = false;
  player.body.hands.right.squeeze = 1;
  player.move();
  player.address(strike, -0.1);
  player.await([&] { return std::abs(player.session.preferences().cue.grip_to_tip - 0.9) < 0.01; });
  player.body.hands.right.squeeze = 0;
  player.move();
  player.stroke(strike);
  EXPECT_TRUE(player.session.current.match().history().back()->action.is<act::Shoot>()) << "with one hand";
  EXPECT_FALSE(player.client.controls().has_rest());
}

TEST_F(InHeadset, InPyramidTheBallThatIsAddressedIsStruck) {
  save_preferences({.welcomed = true, .game = "pyramid", .table = "pyramid-12ft"});
  VrPlayer& player = start_client();
  player.click("close");
  player.put_ball({-0.5, 0.4});
  player.session.current.act(act::PlaceBall{"7", place_at({-0.6, 0})});
  player.await([&] { return player.shooter.may_shoot(); });
  player.addressed = 7;
  player.stroke({.speed = 2, .elevation_deg = 8});
  const vrclient::PlayedAction& shot = *player.session.current.match().history().back();
  EXPECT_EQ(std::get<act::Shoot>(shot.action.body).ball, "7");
  EXPECT_NE(ball(7), (Vec2{-0.6, 0}));
}

TEST_F(InHeadset, NothingIsStruckWithoutFocusAndARecentringBringsTheTableBack) {
  save_preferences({.welcomed = true});
  VrPlayer& player = start_client({.resolution_scale = 0.2});
  player.click("close");
  player.put_ball({0, 0});
  player.address({.elevation_deg = 8}, 0.004);
  player.body.hands.right.trigger = 1;
  player.move();
  player.await([&] { return player.client.controls().cue().drawn().armed; });
  {
    const Process other = Monado::start_other_app();
    player.await([&] { return player.frame.state != HeadsetState::focused; });
    EXPECT_FALSE(player.client.controls().cue().drawn().armed);
  }
  player.body.hands.right.trigger = 0;
  player.move();
  EXPECT_TRUE(player.shooter.may_shoot());

  HeadsetFrame recentred = player.frame;
  recentred.recentring.emplace();
  player.client.update(recentred);
  EXPECT_LT(length(plan(head()) - Vec2{-1, 0}), 1e-3);

  player.tap(HandSide::left, &VirtualController::menu);
  player.hover("Quit");
  player.body.hands.right.trigger = 1;
  monado.send(player.body);
  player.await([&] { return player.frame.state == HeadsetState::exited; });
}

/// Plays as the best bot would, but by hand, and returns the number of strokes.
int play_out(VrPlayer& player) {
  Random random(1);
  const vrclient::Match& match = player.session.current.match();
  while (true) {
    player.await([&] { return player.session.current.may_act() || match.over(); });
    if (match.over()) return match.state().now.rules.shots[match.seat()];
    const Action action = bot_action(match.state(), characters().back(), random, Effort::reduced);
    if (const auto* placing = std::get_if<act::PlaceBall>(&action.body)) player.put_ball(metres(placing->place));
    if (const auto* choose = std::get_if<act::Choose>(&action.body)) {
      player.click(std::string(match.state().game().explain(choose->choice).label));
    }
    if (const auto* shoot = std::get_if<act::Shoot>(&action.body)) player.stroke(strike_of(shoot->shot));
  }
}

TEST_F(InHeadset, ARackIsFinishedThroughTheServerAndVerifiesWithItsTraces) {
  start({"--race-to", "1", "--shot-clock", "600"});
  const Process opponent(bot("bot", {"--game", "9-ball", "--level", "novice", "--forever"}));
  save_preferences({.welcomed = true});
  VrPlayer& player = start_client();
  player.skips_playback = true;
  player.click("Play online");
  player.click("Server");
  player.type(url.substr(6));
  for (const char* label : {"Done", "Connect", "Game", "Pool", "9-ball", "Bots too", "Find a match", "Ready", "Play"})
    player.click(label);

  MatchId id = 1;
  // The bot may win from its break.
  for (; play_out(player) == 0; ++id) {
    player.click("Ask for a rematch");
    player.click("Play");
  }
  player.click("Flag a shot");
  player.click("Give a reason");
  player.type("kick");
  player.click("Done");
  player.await([&] { return player.session.notices.text().ends_with("flagged for a referee."); });

  const vrclient::Match& match = player.session.current.match();
  const int strokes = match.state().now.rules.shots[match.seat()];
  player.await([&] { return std::ssize(exported(id).traces) == strokes; });
  EXPECT_FALSE(exported(id).header.ranked);
  EXPECT_EQ(exported(id).header.players[match.seat()].input, InputKind::vr);
  const Finished verify = run({"cuelock", "verify", database});
  EXPECT_EQ(verify.status, 0) << verify.out << verify.err;
  EXPECT_THAT(verify.out, HasSubstr(std::to_string(strokes) + " stroke trace"));
}

TEST_F(InHeadset, ALeagueMatchIsOfferedAndAnAnnouncementIsDismissedByRay) {
  open_club();
  create({.name = "Winter League", .format = Format::round_robin, .season = Season{}});
  add_members({"me", "Blue"});
  start_with({"me", "Blue"});
  VrPlayer& player = start_client();
  for (const char* label : {"Play online", "Connect", "Tournaments", "Winter League", "Your matches"})
    player.click(label);
  player.click(player.client.view().menu.page().rows.front().label);
  for (const char* label : {"Offer a time", "more Day", "less Hour"}) player.click(label);
  player.click("Offer it");
  player.await([&] { return player.sees("Offer another time"); });
  EXPECT_TRUE(organiser().tournament(tournament).fixtures.at(0).appointment.offered_by);

  player.click("close");
  arrange({.what = Arrangement::announce, .text = "The club is closed on Friday."});
  player.click("Dismiss");
  player.await([&] { return player.session.inbox.unread() == 0; });
}

TEST_F(InHeadset, TheProgramGoesOnAtTheDeskWhenTheRuntimeDies) {
  VrPlayer& watcher = start_client({.resolution_scale = 0.1});
  Process client({program("cuelock-client"), "--home", folder / "other"});
  watcher.await([&] { return watcher.frame.state != HeadsetState::focused; });
  me.reset();
  monado.kill();
  client.await_in_err("You can play at the desk");
  EXPECT_THAT(client.err(), HasSubstr("The VR runtime"));
  EXPECT_TRUE(client.running());
}

bool is_cloth(QColor colour) {
  return colour.redF() < 0.6 * std::max(colour.greenF(), colour.blueF()) && colour.value() > 70;
}

TEST_F(InHeadsetDrawn, BothEyesShowTheMenuTheShotAndTheViewFromAbove) {
  save_preferences({.name = "Red", .welcomed = true, .guide = true, .lag = false});
  VrPlayer& player = start_client({.resolution_scale = qEnvironmentVariableIsSet("CUELOCK_PICTURES") ? 2.0 : 0.5});
  const auto middle = [](const QImage& eye) { return eye.pixelColor(eye.width() / 2, eye.height() * 11 / 20); };
  player.look(head(), head() + Vec3{1, 0, -0.25});
  player.hover("Play a bot");
  const EyePictures menu = player.screenshot("vr-menu");
  EXPECT_NE(menu.left, menu.right);
  EXPECT_FALSE(is_cloth(middle(menu.left)));
  player.pull_trigger(HandSide::right);
  player.click("Start the match");
  player.await([&] { return player.shooter.carried().has_value(); });
  player.point_at({-0.75, 0.2, 0.028575});
  player.screenshot("vr-in-hand");
  player.pull_trigger(HandSide::right);
  player.await([&] { return player.shooter.may_shoot(); });

  player.look({-1.45, 0.3, 0.27}, {-0.2, 0.12, 0.05});
  player.address({.direction_deg = -8.2, .elevation_deg = 6}, 0.03);
  player.await([&] { return player.shooter.guide() != nullptr; });
  player.screenshot("vr-aim");
  player.body.hands.left.secondary = true;
  player.move();
  const EyePictures above = player.screenshot("vr-overhead");
  EXPECT_TRUE(is_cloth(middle(above.left)));
  EXPECT_TRUE(is_cloth(middle(above.right)));
  player.body.hands.left.secondary = false;
  player.move();
  EXPECT_FALSE(player.client.controls().locomotion().overhead());
}

}  // namespace
}  // namespace cuelock::test
