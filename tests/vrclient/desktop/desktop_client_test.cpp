#include <csignal>
#include <fstream>

#include "sim/formats/table_file.hpp"
#include "tests/e2e/live_server.hpp"
#include "tests/vrclient/desktop/desktop_player.hpp"
#include "tests/vrclient/support/windowless_player.hpp"
#include "vrclient/matches/refereed_practice.hpp"

namespace cuelock::test {
namespace {

using namespace netcode;
using namespace scene;
using namespace vrclient;

class InWindow : public LiveServer {
 protected:
  void TearDown() override { me.reset(); }

  /// Seats this player to break against the opponent.
  void meet_opponent(const std::string& game) {
    other.session.preferences() = {.name = other_name, .welcomed = true, .server = url};
    QObject::connect(&other_frames, &QTimer::timeout, [this] { other.frame(); });
    other_frames.start(10);
    me.emplace(folder / "me");
    me->session.preferences() = {.name = "Red", .welcomed = true, .guide = true, .game = game};
    me->client.view().menu.open();
    const User& user = me->user;
    user.clicks("Play online");
    user.clicks("Server");
    user.types(url);
    user.presses("Return");
    user.clicks("Connect");
    user.awaits("Race to 1, 10 min a shot");
    other.session.online.join();
    me->screenshot("desk-online");
    user.clicks("Find a match");
    other.session.server.link()->queue(game);
    user.awaits("Your match is ready");
    me->screenshot("desk-ready");
    user.clicks("Ready");
    until([&] { return other.session.server.community().ready_check && other.menu.is_open(); }, "the ready check");
    other.press("Ready");
    user.awaits("You play " + other_name);
    if (!user.sees("You break")) {
      // A rematch changes the seats.
      user.clicks("Leave, unrated");
      user.clicks("Ask for a rematch");
      until([&] { return other.session.server.status().rematch == RematchState::offered && other.menu.is_open(); },
            "the offer");
      other.press("Accept the rematch");
      user.awaits("You break");
    }
    until([&] { return other.menu.page().title == "You play Red"; }, "the introduction");
    other.press("Play");
  }

  const std::string other_name = qEnvironmentVariableIsSet("CUELOCK_PICTURES") ? "Blue" : "<b>Blue</b>";
  std::optional<DesktopPlayer> me;
  WindowlessPlayer other{folder / "other"};
  QTimer other_frames;
};

TEST_F(InWindow, ANewPlayerIsWelcomedAndPractisesWithTheMouse) {
  me.emplace(folder / "me");
  const User& user = me->user;
  user.clicks("Name");
  user.types("  ");
  user.clicks("Done");
  user.awaits("That will not do");
  for (const char* key : {"Erase", "Erase", "Shift", "key R", "key e", "key d"}) user.clicks(key);
  me->screenshot("desk-keyboard");
  for (const char* label : {"Done", "Continue", "Next", "Next", "Finish"}) user.clicks(label);
  user.awaits("Playing as Red");
  me->screenshot("desk-menu");
  for (const char* label : {"Practice", "Guide to the first impact", "Go to the table"}) user.clicks(label);
  me->click_cloth({-0.7, 0.2});
  user.awaits("Your shot");

  const double aimed = me->client.cue().direction_deg();
  user.drags({400, 300}, {410, 300});
  EXPECT_NEAR(me->client.cue().direction_deg(), aimed - 1.2, 1e-9);
  for (int nudge = 0; nudge < 5; ++nudge) me->key(Qt::Key_Left);
  me->key(Qt::Key_Right, Qt::ShiftModifier);
  user.clicks_at(user.place_in("tip", {0.5, 0.65}));
  user.clicks_at(user.place_in("elevation", {0.9, 0.7}));
  until([&] { return me->shooter.guide() != nullptr && me->shooter.guide()->ball; }, "the guide");
  me->screenshot("desk-aim");
  me->pull_power_bar(0.9);
  EXPECT_NEAR(std::remainder(me->last_strike().direction_deg - aimed, 360), 0.04, 1e-5);
  EXPECT_NEAR(me->last_strike().vertical, -0.3, 0.04);
  EXPECT_NEAR(me->last_strike().elevation_deg, 14, 2);
  EXPECT_GT(me->last_strike().speed, 8);
  me->skip_until([&] { return me->session.current.may_act(); }, "the balls to stop");
  me->key(Qt::Key_V);
  me->await_camera();
  EXPECT_EQ(me->client.camera().view().pitch_deg, 90);
  me->key(Qt::Key_V);

  user.clicks("Undo");
  me->await_camera();
  user.awaits("Your shot");
  QTest::mouseMove(&me->shown.window(), {400, 300});
  QTest::keyPress(&me->shown.window(), Qt::Key_S);
  for (const int y : {330, 350, 200}) QTest::mouseMove(&me->shown.window(), {400, y});
  QTest::keyRelease(&me->shown.window(), Qt::Key_S);
  EXPECT_NEAR(me->last_strike().vertical, -0.3, 0.04) << "an undo keeps the aim";

  me.emplace(folder / "me");
  me->user.awaits("Playing as Red");
}

TEST_F(InWindow, ARankedMatchOutlastsAnOutageARestartAndAnOpenMenu) {
  const std::vector<std::string> flags{"--race-to", "1", "--shot-clock", "600"};
  start(flags);
  meet_opponent("9-ball");
  EXPECT_TRUE(me->user.sees("Rated 1500 (provisional), at a desk"));
  EXPECT_FALSE(me->user.sees_as_markup("Blue"));
  me->screenshot("desk-introduction");
  me->user.clicks("Play");
  me->click_cloth({0, 0});
  me->user.awaits("must go behind the head string");
  me->screenshot("desk-in-hand");
  me->click_cloth({-0.8, 0.1});
  me->user.awaits("Your break");
  EXPECT_EQ(me->shooter.guide(), nullptr);
  until([&] { return other.session.online.opponent().cue && other.session.online.opponent().head; },
        "the opponent to see us");

  // The shot rolls although the server is frozen, and then dies without having read it.
  server->signal(SIGSTOP);
  me->pull_power_bar(0.2);
  until([&] { return me->session.current.playback().rolling() != nullptr; }, "the shot");
  const ActionBody played = me->session.current.match().history().back()->action.body;
  stop(SIGKILL);
  me->user.awaits("Connection lost");
  me.reset();
  start(flags);
  me.emplace(folder / "me");
  me->user.awaits("Foul");
  me->user.awaits(other_name + " has ball in hand");
  until([&] { return other.session.current.may_act(); }, "the opponent's turn");
  EXPECT_TRUE(other.session.current.match().history().back()->action.body == played);
  until([&] { return me->session.current.match().state().now == other.now(); }, "the true break");

  const Attitude gaze = Viewpoint{{}, 180, 20}.turn();
  const Presence pose{CueLine{{0.6, 0.2, 0.03}, unit(Vec3{-1, 0, -0.1})}, HeadPose{{1.35, 0.2, 0.35}, gaze}};
  until(
      [&] {
        other.session.server.link()->show(pose);
        return me->client.objects()->body_part(scene::BodyPart::head).used() && me->client.objects()->opponent().cue;
      },
      "the opponent's head and cue");
  me->screenshot("desk-opponent");

  me->key(Qt::Key_Escape);
  me->user.clicks("Flag a shot");
  me->user.clicks("Give a reason");
  me->user.types("It slipped");
  other.session.current.act(act::PlaceBall{.place = place_at({-0.3, 0.3})});
  until([&] { return other.shooter.may_shoot(); }, "the opponent's place");
  other.shooter.shoot(quantised({.direction_deg = 180, .speed = 0.3, .elevation_deg = 10}));
  me->skip_until([&] { return me->session.current.may_act(); }, "the opponent's shot");
  me->user.awaits(other_name + " shoots");
  me->user.clicks("Done");
  me->user.awaits("The shot is flagged for a referee.");

  me->user.clicks("Concede");
  me->user.clicks("Yes, concede");
  me->user.awaits("Your rating: 1500 → 13");
  me->user.clicks("Save the match");
  me->user.awaits("The match is saved");
  me->screenshot("desk-result");
  EXPECT_EQ(run({"cuelock", "verify", std::filesystem::directory_iterator(folder / "me/replays")->path()}).status, 0);
  me->user.clicks("Ask for a rematch");
  until([&] { return other.session.server.status().rematch == RematchState::offered && other.menu.is_open(); },
        "the offer");
  other.press("Accept the rematch");
  me->user.awaits("You play " + other_name);
  expect_verified();
}

TEST_F(InWindow, ADecisionWaitsThroughARestartAndAShotIsCalled) {
  std::ofstream(folder / "red.toml") << "base = 'pool-9ft'\n[look]\ncloth = '#a02030'\n";
  start({"--race-to", "1", "--shot-clock", "600", "--table", folder / "red.toml"});
  meet_opponent("8-ball");
  EXPECT_EQ(me->session.current.look()->cloth, 0xa02030U) << "the table that the server publishes";
  me->user.clicks("Play");
  const auto break_weakly = [](vrclient::GameSession& session, const std::function<bool()>& ready) {
    until([&] { return session.current.may_act(); }, "ball in hand");
    session.current.act(act::PlaceBall{.place = place_at({-0.7, 0})});
    until(ready, "the break");
    session.current.act(act::Shoot{.shot = quantised({.speed = 1.2, .elevation_deg = 6})});
  };
  break_weakly(me->session, [&] { return me->shooter.may_shoot(); });
  until([&] { return other.menu.page().title == "Your decision"; }, "the opponent's decision");
  other.press("Rack again, and break");
  break_weakly(other.session, [&] { return other.shooter.may_shoot(); });
  me->skip_until([&] { return me->user.sees("Make them break again"); }, "our decision");

  me.emplace(folder / "me");
  me->user.awaits("Make them break again");
  me->screenshot("desk-decision");
  me->user.clicks("Play on");
  me->user.awaits("Your shot. Calling the");
  for (const char* label : {"Call", "more Ball", "more Pocket", "Back to the table"}) me->user.clicks(label);
  const Pot called = me->shooter.call().value_or(Pot{});
  me->screenshot("desk-call");
  me->pull_power_bar(0.3);
  until([&] { return other.session.current.may_act(); }, "the shot");
  const Action& action = other.session.current.match().history().back()->action;
  EXPECT_EQ(std::get<act::Shoot>(action.body).call, (Call{std::to_string(called.ball), called.pocket}));
}

TEST_F(InWindow, AnotherGameIsChosenAndAHintIsPlayed) {
  me.emplace(folder / "me");
  me->session.preferences().welcomed = true;
  me->client.view().menu.open();
  for (const char* label : {"Practice", "Game", "Snooker", "Snooker", "Referee", "Go to the table"})
    me->user.clicks(label);
  me->user.awaits("Ball in hand, in the D");
  me->await_camera();
  me->key(Qt::Key_H);
  me->user.clicks("Place it there");
  me->user.awaits("Your break");
  me->user.awaits("Hint: ");
  const Strike advised = strike_of(me->session.hints.hint()->shoot.value().shot);
  me->pull_power_bar(0.5);
  EXPECT_NEAR(me->last_strike().direction_deg, advised.direction_deg, 1e-5);
  EXPECT_NEAR(me->last_strike().side, advised.side, 1e-5);
}

TEST_F(InWindow, AMatchIsGivenOptionsWhichItsScoreboardShows) {
  me.emplace(folder / "me");
  me->session.preferences().welcomed = true;
  me->session.preferences().lag = false;
  me->client.view().menu.open();
  for (const char* label : {"Play a bot", "Game"}) me->user.clicks(label);
  me->screenshot("desk-families");
  for (const char* label : {"Pool", "Straight pool", "Match options"}) me->user.clicks(label);
  me->screenshot("desk-option-groups");
  for (const char* label :
       {"Format", "more Sets to win", "more Who breaks", "more Target score", "less Head start in points"}) {
    me->user.clicks(label);
  }
  me->screenshot("desk-options");
  me->user.clicks("back");
  me->user.awaits("60 points win a game, the winner breaks, the bot starts 1 point up");
  for (const char* label : {"Clock", "more Shot clock", "more Shot clock"}) me->user.clicks(label);
  for (int step = 0; step < 5; ++step) me->user.clicks("more Chess clock");
  me->screenshot("desk-clocks");
  for (const char* label : {"back", "back"}) me->user.clicks(label);
  me->screenshot("desk-bot");
  me->user.clicks("Start the match");
  for (const char* words : {"first to 2 sets", "First to 60", "8:00", "Extension"}) me->user.awaits(words);
  me->screenshot("desk-timed");
}

TEST_F(InWindow, AnAimAtAVeryNearBallIsWarnedOf) {
  me.emplace(folder / "me");
  MatchState state = *start_match(*find_game("9-ball"), preset_table("pool-9ft"), {.shot_clock_s = 0});
  state.now.rules = {.phase = Phase::shoot, .stage = Stage::play};
  state.now.balls[cue_ball] = place_at({0, 0});
  state.now.balls[1] = place_at({0.065, 0});
  me->session.current.replace(std::make_unique<vrclient::RefereedPractice>(state, 1), std::nullopt);
  me->client.view().menu.close();
  me->user.awaits("That risks a double hit: the 1 is close");
  me->screenshot("desk-warning");
}

TEST_F(InWindow, WithNoRuntimeTheProgramSaysSoAndPlaysAtTheDesk) {
  start();
  Process client(
      {"env", "XR_RUNTIME_JSON=" + folder / "none.json", program("cuelock-client"), url, "--home", folder / "me"});
  client.await_in_err("You can play at the desk");
  until([&] { return sql("SELECT COUNT(*) FROM accounts") == "1\n"; }, "the login");
  EXPECT_TRUE(client.running());
}

}  // namespace
}  // namespace cuelock::test
