#include <QTest>
#include <csignal>
#include <fstream>

#include "tests/e2e/live_server.hpp"
#include "tests/support/window/user.hpp"
#include "tests/vrclient/play/seated.hpp"
#include "vrclient/desk_window.hpp"

namespace cuelock::test {
namespace {

using namespace netcode;
using namespace scene;
using namespace vrclient;

/// The client in its real window.
struct Desktop {
  explicit Desktop(const std::string& home) : club(home, InputKind::desktop) {}

  void key(Qt::Key which, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(&shown.window(), which, modifiers); }

  void await_camera() {
    until(
        [&] {
          desk.tick();
          return desk.camera().still();
        },
        "the camera");
  }

  void click_cloth(Vec2 point) {
    await_camera();
    const Vec2 pixel = desk.rig()->pixel_of(at_height(point, 0.028575));
    user.clicks_at({pixel.x, pixel.y});
    desk.tick();
  }

  void pull_spring(double share) const {
    user.drags(user.place_in("spring", {0.5, 0.04}), user.place_in("spring", {0.5, share}));
  }

  void skip_until(const std::function<bool()>& met, const std::string& what) {
    until(
        [&] {
          club.projector().skip();
          desk.tick();
          return met();
        },
        what);
  }

  /// For the player's guide, into the folder that CUELOCK_PICTURES names.
  void photograph(const QString& name) {
    if (!qEnvironmentVariableIsSet("CUELOCK_PICTURES")) return;
    await_camera();
    EXPECT_TRUE(user.looks().save(qEnvironmentVariable("CUELOCK_PICTURES") + "/" + name + ".png"));
  }

  Strike last_strike() const {
    return strike_of(std::get<act::Shoot>(club.contest().history().back()->action.body).shot);
  }

  vrclient::Club club;
  vrclient::DeskWindow shown{club, qEnvironmentVariableIsSet("CUELOCK_PICTURES") ? QSize(1280, 800) : QSize(800, 500)};
  vrclient::Desk& desk = shown.desk();
  vrclient::Shooter& shooter = desk.sitting().shooter;
  User user{shown.window()};
};

class DeskStory : public LiveServer {
 protected:
  void TearDown() override { me.reset(); }

  /// Seats this player to break against the rival.
  void meet_rival(const std::string& game) {
    rival.club.preferences() = {.name = rival_name, .welcomed = true, .server = url};
    QObject::connect(&rival_frames, &QTimer::timeout, [this] { rival.frame(); });
    rival_frames.start(10);
    me.emplace(folder / "me");
    me->club.preferences() = {.name = "Red", .welcomed = true, .guide = true, .game = game};
    me->desk.sitting().menu.open();
    const User& user = me->user;
    user.clicks("Play online");
    user.clicks("Server");
    user.types(url);
    user.presses("Return");
    user.clicks("Connect");
    user.awaits("Race to 1, with 600 seconds a shot");
    rival.club.join();
    user.clicks("Find a match");
    rival.club.link()->queue(game, false);
    user.awaits("You play " + rival_name);
    if (!user.sees("You break")) {
      // A rematch changes the seats.
      user.clicks("Leave, unrated");
      user.clicks("Ask for a rematch");
      until([&] { return rival.club.status().rematch == RematchState::offered && rival.menu.is_open(); }, "the offer");
      rival.press("Accept the rematch");
      user.awaits("You break");
    }
    until([&] { return rival.menu.page().title == "You play Red"; }, "the introduction");
    rival.press("Play");
  }

  const std::string rival_name = qEnvironmentVariableIsSet("CUELOCK_PICTURES") ? "Blue" : "<b>Blue</b>";
  std::optional<Desktop> me;
  Seated rival{folder / "rival"};
  QTimer rival_frames;
};

TEST_F(DeskStory, ANewPlayerIsWelcomedAndPractisesWithTheMouse) {
  me.emplace(folder / "me");
  const User& user = me->user;
  user.clicks("Name");
  user.types("  ");
  user.clicks("Done");
  user.awaits("That will not do");
  for (const char* key : {"Erase", "Erase", "Shift", "key R", "key e", "key d"}) user.clicks(key);
  me->photograph("desk-keyboard");
  for (const char* label : {"Done", "Continue", "Next", "Next", "Finish"}) user.clicks(label);
  user.awaits("Playing as Red");
  me->photograph("desk-menu");
  for (const char* label : {"Practice", "Guide to the first impact", "Go to the table"}) user.clicks(label);
  me->click_cloth({-0.7, 0.2});
  user.awaits("Your shot");

  const double aimed = me->desk.cue().direction_deg();
  user.drags({400, 300}, {410, 300});
  EXPECT_NEAR(me->desk.cue().direction_deg(), aimed - 1.2, 1e-9);
  for (int nudge = 0; nudge < 5; ++nudge) me->key(Qt::Key_Left);
  me->key(Qt::Key_Right, Qt::ShiftModifier);
  user.clicks_at(user.place_in("tip", {0.5, 0.65}));
  user.clicks_at(user.place_in("elevation", {0.9, 0.7}));
  until([&] { return me->shooter.guide() != nullptr && me->shooter.guide()->ball; }, "the guide");
  me->photograph("desk-aim");
  me->pull_spring(0.9);
  EXPECT_NEAR(std::remainder(me->last_strike().direction_deg - aimed, 360), 0.04, 1e-5);
  EXPECT_NEAR(me->last_strike().vertical, -0.3, 0.04);
  EXPECT_NEAR(me->last_strike().elevation_deg, 14, 2);
  EXPECT_GT(me->last_strike().speed, 8);
  me->skip_until([&] { return me->club.may_act(); }, "the balls to stop");
  me->key(Qt::Key_V);
  me->await_camera();
  EXPECT_EQ(me->desk.camera().view().pitch_deg, 90);
  me->key(Qt::Key_V);

  user.clicks("Undo");
  user.awaits("Hold S");
  QTest::mouseMove(&me->shown.window(), {400, 300});
  QTest::keyPress(&me->shown.window(), Qt::Key_S);
  for (const int y : {400, 350, 200}) QTest::mouseMove(&me->shown.window(), {400, y});
  QTest::keyRelease(&me->shown.window(), Qt::Key_S);
  EXPECT_NEAR(me->last_strike().vertical, -0.3, 0.04) << "an undo keeps the aim";

  me.emplace(folder / "me");
  me->user.awaits("Playing as Red");
}

TEST_F(DeskStory, ARankedMatchOutlastsAnOutageARestartAndAnOpenMenu) {
  const std::vector<std::string> flags{"--race-to", "1", "--shot-clock", "600"};
  start(flags);
  meet_rival("9-ball");
  EXPECT_TRUE(me->user.sees("Rated 1500 (provisional), at a desk"));
  EXPECT_FALSE(me->user.sees_as_markup("Blue"));
  me->photograph("desk-introduction");
  me->user.clicks("Play");
  me->click_cloth({0, 0});
  me->user.awaits("must go behind the head string");
  me->photograph("desk-in-hand");
  me->click_cloth({-0.8, 0.1});
  me->user.awaits("Your break");
  EXPECT_EQ(me->shooter.guide(), nullptr);
  until([&] { return rival.club.opponent().cue && rival.club.opponent().head; }, "the rival to see us");

  // The shot rolls although the server is frozen, and then dies without having read it.
  server->signal(SIGSTOP);
  me->pull_spring(0.2);
  until([&] { return me->club.projector().rolling() != nullptr; }, "the shot");
  const Situation seen = me->club.contest().state().now;
  stop(SIGKILL);
  me->user.awaits("Connection lost");
  me.reset();
  start(flags);
  me.emplace(folder / "me");
  me->user.awaits("Foul");
  EXPECT_TRUE(me->club.contest().state().now == seen);
  until([&] { return rival.club.may_act(); }, "the rival's turn");
  EXPECT_TRUE(rival.now() == seen);

  const Turn gaze = Viewpoint{{}, 180, 20}.turn();
  const Presence pose{CueLine{{0, 0, 0.03}, unit(Vec3{-1, 0, -0.1})},
                      HeadPose{{0.75, 0, 0.35}, {gaze.v.x, gaze.v.y, gaze.v.z, gaze.w}}};
  until(
      [&] {
        rival.club.link()->show(pose);
        return me->desk.props()->heads()->used() && me->desk.props()->opponent().cue;
      },
      "the rival's head and cue");
  me->photograph("desk-opponent");

  me->key(Qt::Key_Escape);
  me->user.clicks("Flag a shot");
  me->user.clicks("Give a reason");
  me->user.types("It slipped");
  rival.club.act(act::PlaceBall{.place = place_at({-0.3, 0.3})});
  until([&] { return rival.shooter.may_shoot(); }, "the rival's place");
  rival.shooter.shoot(quantised({.direction_deg = 180, .speed = 0.3, .elevation_deg = 10}));
  me->skip_until([&] { return me->club.may_act(); }, "the rival's shot");
  me->user.awaits(rival_name + " shoots");
  me->user.clicks("Done");
  me->user.awaits("action 2 of the record, is flagged");

  me->user.clicks("Concede");
  me->user.clicks("Yes, concede");
  me->user.awaits("Your rating: 1500 → 13");
  me->user.clicks("Save the match");
  me->user.awaits("The match is saved");
  me->photograph("desk-result");
  EXPECT_EQ(run({"cuelock", "verify", std::filesystem::directory_iterator(folder / "me/replays")->path()}).status, 0);
  me->user.clicks("Ask for a rematch");
  until([&] { return rival.club.status().rematch == RematchState::offered && rival.menu.is_open(); }, "the offer");
  rival.press("Accept the rematch");
  me->user.awaits("You play " + rival_name);
  expect_verified();
}

TEST_F(DeskStory, ADecisionWaitsThroughARestartAndAShotIsCalled) {
  std::ofstream(folder / "red.toml") << "base = 'pool-9ft'\n[look]\ncloth = '#a02030'\n";
  start({"--race-to", "1", "--shot-clock", "600", "--table", folder / "red.toml"});
  meet_rival("8-ball");
  EXPECT_EQ(me->club.look()->cloth, 0xa02030U) << "the table that the server publishes";
  me->user.clicks("Play");
  const auto break_weakly = [](vrclient::Club& club, const std::function<bool()>& ready) {
    until([&] { return club.may_act(); }, "ball in hand");
    club.act(act::PlaceBall{.place = place_at({-0.7, 0})});
    until(ready, "the break");
    club.act(act::Shoot{.shot = quantised({.speed = 1.2, .elevation_deg = 6})});
  };
  break_weakly(me->club, [&] { return me->shooter.may_shoot(); });
  until([&] { return rival.menu.page().title == "Your decision"; }, "the rival's decision");
  rival.press("Rack again, and break");
  break_weakly(rival.club, [&] { return rival.shooter.may_shoot(); });
  me->skip_until([&] { return me->user.sees("Make them break again"); }, "our decision");

  me.emplace(folder / "me");
  me->user.awaits("Make them break again");
  me->photograph("desk-decision");
  me->user.clicks("Play on");
  me->user.awaits("Your shot. Calling the");
  for (const char* label : {"Call", "more Ball", "more Pocket", "Back to the table"}) me->user.clicks(label);
  const Pot called = me->shooter.call().value_or(Pot{});
  me->photograph("desk-call");
  me->pull_spring(0.3);
  until([&] { return rival.club.may_act(); }, "the shot");
  const Action& action = rival.club.contest().history().back()->action;
  EXPECT_EQ(std::get<act::Shoot>(action.body).call, (Call{std::to_string(called.ball), called.pocket}));
}

TEST_F(DeskStory, AnotherGameIsChosenAndAHintIsPlayed) {
  me.emplace(folder / "me");
  me->club.preferences().welcomed = true;
  me->desk.sitting().menu.open();
  for (const char* label : {"Practice", "Game", "Snooker", "Referee", "Go to the table"}) me->user.clicks(label);
  me->user.awaits("Ball in hand, in the D");
  me->key(Qt::Key_H);
  me->user.clicks("Place it there");
  me->user.awaits("Your break");
  me->user.awaits("Hint: ");
  const Strike advised = strike_of(me->club.hint()->shoot.value().shot);
  me->pull_spring(0.5);
  EXPECT_NEAR(me->last_strike().direction_deg, advised.direction_deg, 1e-5);
  EXPECT_NEAR(me->last_strike().side, advised.side, 1e-5);
}

TEST_F(DeskStory, WithNoRuntimeTheProgramSaysSoAndPlaysAtTheDesk) {
  start();
  Process client(
      {"env", "XR_RUNTIME_JSON=" + folder / "none.json", program("cuelock-client"), url, "--home", folder / "me"});
  client.await_in_err("You can play at the desk");
  until([&] { return sql("SELECT COUNT(*) FROM accounts") == "1\n"; }, "the login");
  EXPECT_TRUE(client.running());
}

}  // namespace
}  // namespace cuelock::test
