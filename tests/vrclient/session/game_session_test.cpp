#include <gmock/gmock.h>

#include "sim/formats/table_file.hpp"
#include "tests/support/data_files.hpp"
#include "tests/support/process.hpp"
#include "tests/vrclient/support/windowless_player.hpp"
#include "vrclient/controls/aim_overlay.hpp"
#include "vrclient/controls/mouse_cue.hpp"

namespace cuelock::test {
namespace {

using namespace vrclient;

using testing::HasSubstr;

class AtTheTable : public testing::Test {
 protected:
  AtTheTable() {
    me->session.preferences().welcomed = true;
    me->menu.close();
    me->frame();
  }

  void put_down(Vec2 point) {
    me->shooter.point_at(point);
    me->shooter.click();
    me->frame();
  }

  void start_bot_match(const std::string& game) {
    me->session.preferences().game = game;
    me->session.preferences().lag = false;
    me->session.offline.play_bot();
    me->until([&] { return me->shooter.carried().has_value(); });
    put_down({-0.8, 0});
    me->until([&] { return me->shooter.may_shoot(); });
  }

  void restart() {
    me.reset();
    me = std::make_unique<WindowlessPlayer>(home.path());
    me->frame();
  }

  ScratchFolder home;
  std::unique_ptr<WindowlessPlayer> me = std::make_unique<WindowlessPlayer>(home.path());
};

TEST_F(AtTheTable, DamagedFilesAreExplainedOnce) {
  for (const auto& [file, words] : {std::pair("client-settings.txt", "defaults"), {"bot-match.json", "cannot go on"}}) {
    me.reset();
    write(home / file, "{\"trim = nan");
    restart();
    EXPECT_THAT(me->board().notice, HasSubstr(words));
    restart();
    EXPECT_EQ(me->board().notice, "");
  }
}

TEST_F(AtTheTable, ANoticeIsNotLostToAnotherInTheSameFrameNorKeptForTheNextMatch) {
  me->session.notices.show("One.");
  me->session.notices.show("Two.");
  EXPECT_EQ(me->board().notice, "One. Two.");
  me->frame();
  me->session.offline.practise();
  EXPECT_EQ(me->board().notice, "");
}

TEST_F(AtTheTable, PracticeMovesAnyBallAndUndoesEverything) {
  const Situation racked = me->now();
  put_down(metres(*racked.balls[8]));
  EXPECT_THAT(me->board().prompt, HasSubstr("overlaps"));
  put_down({-0.5, 0});
  me->press("Move balls");
  put_down(metres(*racked.balls[8]));
  put_down({0, 0.3});
  EXPECT_EQ(me->now().balls[8], place_at({0, 0.3}));
  put_down({0, 0.3});
  put_down(me->session.current.match().state().table().pockets()[1].edge.centre);
  EXPECT_FALSE(me->now().balls[8]);
  me->press("Add a ball");
  put_down({0, -0.3});
  me->press("Done");

  const Situation before = me->now();
  ASSERT_TRUE(me->shooter.shoot(quantised({.speed = 8, .elevation_deg = 5})));
  me->until([&] { return me->session.current.may_act(); });
  const Situation after = me->now();
  me->session.current.review_last_shot();
  me->session.advance(1);
  EXPECT_TRUE(me->session.current.playback().state().now == before);
  EXPECT_EQ(me->session.current.playback().span().rate, 0.25);
  me->until([&] { return me->session.current.may_act(); });
  EXPECT_TRUE(me->session.current.playback().state().now == after);
  me->press("Undo");
  EXPECT_TRUE(me->now() == before);
  for (int move = 0; move < 4; ++move) me->press("Undo");
  EXPECT_TRUE(me->now() == racked);
}

TEST_F(AtTheTable, EveryPresetCanBePractisedOn) {
  for (const std::string& preset : preset_names()) {
    me->session.offline.practise_on(preset_table(preset));
    me->frame();
    me->shooter.click();
    me->frame();
    EXPECT_TRUE(me->shooter.shoot(quantised({.speed = 3, .elevation_deg = 5}))) << preset;
    EXPECT_GT(forbidden_mesh(preset_table(preset), {}).triangles(), 0) << preset;
  }
}

TEST_F(AtTheTable, AGivenTableBringsItsGameUnlessTheChosenOneSuitsIt) {
  me->session.offline.choose_game(*find_game("9-ball"));
  for (const auto& [preset, game] :
       {std::pair("pool-8ft", "9-ball"), {"bar-billiards", "bar-billiards"}, {"snooker-12ft", "snooker"}}) {
    me->session.offline.practise_on(preset_table(preset));
    EXPECT_EQ(me->session.current.match().state().game().name(), game);
  }
}

TEST_F(AtTheTable, AWeakBreakAsksTheOtherSeatAndAMatchSurvivesARestart) {
  start_bot_match("8-ball");
  const std::size_t before = me->session.current.match().history().size();
  ASSERT_TRUE(me->shooter.shoot(quantised({.speed = 1, .elevation_deg = 6})));
  me->until([&] { return me->session.current.match().history().size() > before; });
  const Situation seen = me->now();
  restart();
  EXPECT_TRUE(me->session.current.match().history().at(before)->step.state.now == seen);
  EXPECT_THAT(me->board().ruling, HasSubstr("Illegal break"));
  EXPECT_EQ(me->board().prompt, "Novice bot to decide");
}

TEST_F(AtTheTable, ABotMatchThatIsSetAsideCanBeResumed) {
  start_bot_match("8-ball");
  const Situation left = me->now();
  me->session.offline.practise();
  me->frame();
  me->menu.open();
  me->walk({"Play a bot"});
  EXPECT_THAT(me->words(), HasSubstr("replaces the unfinished one"));
  me->walk({"Resume the unfinished match"});
  EXPECT_TRUE(me->now() == left);
  EXPECT_FALSE(me->session.offline.has_unfinished_match());
  me.reset();
  EXPECT_TRUE(GameSession(home.path(), InputKind::desktop, false).offline.has_unfinished_match());
}

TEST_F(AtTheTable, AFoulIsStillExplainedOnceTheBotHasDecided) {
  start_bot_match("8-ball");
  ASSERT_TRUE(me->shooter.shoot(quantised({.speed = 1, .elevation_deg = 6})));
  me->until([&] {
    return me->session.current.playback().explained_action() != nullptr &&
           me->session.current.playback().explained_action()->action.is<act::Choose>();
  });
  EXPECT_THAT(me->board().ruling, testing::AllOf(HasSubstr("Illegal break"), HasSubstr("\nNovice bot")));
}

TEST_F(AtTheTable, ABotMatchIsPlayedOutSavedAndVerified) {
  start_bot_match("9-ball");
  me->until([&] {
    if (me->session.current.may_act()) me->take_turn();
    return me->menu.is_open() && me->session.current.match().over();
  });
  EXPECT_THAT(me->menu.page().title, HasSubstr("the match"));
  me->press("Save the match");
  me->until([&] { return me->session.notices.text().starts_with("The match is saved"); });
  const Finished verify = run({"cuelock", "verify", std::filesystem::directory_iterator(home / "replays")->path()});
  EXPECT_EQ(verify.status, 0) << verify.out << verify.err;
  me->row("Rewatch the match").press();
  EXPECT_EQ(me->board().ruling, "") << "the end is not given away";
  EXPECT_EQ(me->board().prompt, "Replay");
  restart();
  EXPECT_FALSE(me->session.current.in_match());
}

TEST_F(AtTheTable, APushOutIsOfferedAfterTheBreakAndTheBotWaitsToAnswerIt) {
  const auto play_and_watch = [&](const std::function<void()>& play) {
    const std::size_t before = me->session.current.match().history().size();
    play();
    me->until([&] { return me->session.current.match().history().size() > before; });
    me->session.current.playback().skip();
    me->shooter.follow();
  };
  while (!me->session.current.may_act() || me->now().rules.choices != std::vector{Choice::push_out}) {
    start_bot_match("9-ball");
    play_and_watch([&] { me->take_turn(); });
  }
  play_and_watch([&] { me->row("Push out").press(); });
  EXPECT_THAT(me->board().prompt, HasSubstr("need not hit a ball"));

  ASSERT_TRUE(
      me->shooter.shoot(playable_shot(me->session.current.match().state().table(),
                                      balls_in_play(me->session.current.match().state()).balls, 0, {.speed = 0.01})));
  const std::size_t answered = me->session.current.match().history().size() + 2;
  while (me->session.current.match().history().size() < answered)
    me->session.advance(me->session.current.playback().rolling() != nullptr ? 1 : 0);
  me->session.advance(1);
  EXPECT_THAT(me->board().ruling, testing::AllOf(HasSubstr("pushes out"), testing::Not(HasSubstr("\nNovice bot"))));
  me->session.advance(2);
  EXPECT_THAT(me->board().ruling, HasSubstr("\nNovice bot"));
}

TEST_F(AtTheTable, AFasterMouseHitsHarder) {
  put_down({-0.5, 0});
  MouseCue cue(me->session.current, me->session.preferences(), me->shooter);
  for (const double pace : {0.2, 2.0}) {
    cue.follow();
    cue.slide(-0.2, 0);
    for (double t = 1; me->shooter.may_shoot(); t += 0.008) cue.slide(0.008 * pace, t);
    const Shot shot = std::get<act::Shoot>(me->session.current.match().history().back()->action.body).shot;
    EXPECT_NEAR(strike_of(shot).speed, 2.5 * pace, 0.01);
    me->session.current.undo();
    me->frame();
  }
}

}  // namespace
}  // namespace cuelock::test
