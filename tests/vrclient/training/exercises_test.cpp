#include "tests/vrclient/training/training_fixture.hpp"

namespace cuelock::test {
namespace {

class Exercises : public AtPractice {
 protected:
  void play_tries(int good, int bad) {
    for (int shot = 0; shot < good + bad; ++shot) {
      me->until([&] { return me->shooter.may_shoot(); });
      const Strike stroke = shot < good ? training().offered().stroke.value_or(Strike()) : Strike{0, 0.2};
      shoot(training().exercise()->attempt().mirrored() ? analysis::mirror_image(stroke) : stroke);
    }
  }

  void start_short_stop() { from_home({"Drills", "Stop", "Short stop", "Start"}); }
  const analysis::ScoreHistory& short_stops() { return training().scores.history("drill/short-stop"); }

  void break_timed_six() {
    from_home({"Challenges", "Timed six", "Start"});
    place("cue", {-0.8, 0.1});
    shoot({-4, 3});
  }
  double clock_s() { return training().exercise()->attempt().seconds(); }
};

TEST_F(Exercises, ADrillIsScoredPassedAndRemembered) {
  start_short_stop();
  EXPECT_EQ(me->board().title, "Short stop");
  play_tries(8, 2);
  me->reads("8 of 10: passed. A personal best.");
  me->press("Try again");
  play_tries(3, 7);
  me->reads("3 of 10: the target is 7. Your best is 8 of 10.");
  me->press("Leave the table");
  EXPECT_THAT(me->words(), HasSubstr("Short stop Passed"));

  restart();
  from_home({"Drills", "Stop", "Short stop", "History"});
  EXPECT_THAT(me->words(), HasSubstr("Attempts: 2. Best: 8 of 10."));
  EXPECT_NE(me->menu.page().picture, nullptr);
}

TEST_F(Exercises, AShotCountsAsItIsStruckButIsToldOnlyOnceItHasBeenSeen) {
  start_short_stop();
  play_tries(1, 0);
  me->session.advance(0.01);
  EXPECT_THAT(me->board().status, HasSubstr("0 good of 0"));
  restart();
  ASSERT_EQ(short_stops().latest.size(), 1U);
  EXPECT_EQ(short_stops().best, 1);
  EXPECT_FALSE(short_stops().latest[0].finished);
}

TEST_F(Exercises, ShowMePlaysTheStrokeAndScoresNothing) {
  from_home({"Drills", "Stop", "Short stop", "Show me"});
  EXPECT_THAT(notice(), HasSubstr("below the centre"));
  me->until([&] { return me->shooter.may_shoot(); });
  me->row("Show me").press();
  EXPECT_TRUE(me->session.current.playback().reviewing());
  EXPECT_EQ(training().exercise()->attempt().shots(), 0);
  EXPECT_EQ(short_stops().attempts, 0);
}

TEST_F(Exercises, EveryDrillCanBeOpenedAndStarted) {
  for (const analysis::Drill& drill : analysis::drills()) {
    from_home({"Drills", std::string(analysis::drill_group_titles[static_cast<std::size_t>(drill.group)]),
               std::string(drill.title)});
    EXPECT_NE(me->menu.page().picture, nullptr);
    me->press("Start");
    EXPECT_TRUE(me->session.current.may_act()) << drill.id;
    from_home({"Leave the table"});
  }
}

TEST_F(Exercises, AChallengeHasNoUndoHintGuideOrMovingOfBalls) {
  break_timed_six();
  me->until([&] { return me->shooter.may_shoot(); });
  const Situation before = me->now();
  me->session.current.undo();
  me->session.hints.ask();
  me->session.preferences().guide = true;
  me->shooter.aim(Strike{0, 1});
  EXPECT_FALSE(me->session.hints.searching());
  EXPECT_EQ(me->shooter.guide(), nullptr);
  EXPECT_FALSE(me->session.current.act(act::PlaceBall{"1", place_at({1.2, 0.56})}));
  EXPECT_FALSE(me->session.current.act(act::PlaceBall{"cue", place_at({-1, 0})}));
  EXPECT_EQ(me->now(), before);
}

TEST_F(Exercises, ASkippedShotTakesAsLongAsOneThatIsWatched) {
  break_timed_six();
  const double charged_s = clock_s();
  EXPECT_GT(charged_s, 2);
  while (!me->session.current.playback().settled(match())) me->session.advance(0.01);
  EXPECT_NEAR(clock_s(), charged_s, 0.011);

  shoot({90, 1});
  const double struck_s = clock_s();
  EXPECT_GT(struck_s, charged_s + 2);
  me->until([&] { return me->session.current.may_act(); });
  EXPECT_NEAR(clock_s(), struck_s, 0.011);
}

TEST_F(Exercises, TheClockRunsInTheMenuInAReplayAndWhileTheGameIsHeld) {
  break_timed_six();
  me->until([&] { return me->session.current.may_act(); });
  const double start_s = clock_s();
  me->menu.open();
  me->menu.follow();
  me->session.advance(5);
  me->session.current.review_last_shot();
  me->session.advance(1);
  wall_ms += 60'000;
  me->session.advance(0);
  EXPECT_NEAR(clock_s() - start_s, 66, 0.001);

  shoot({90, 1});
  const double struck_s = clock_s();
  wall_ms += 30'000;
  me->session.advance(0);
  EXPECT_NEAR(clock_s() - struck_s, 30, 0.001);
}

TEST_F(Exercises, AnUnfinishedTimeIsNoBestAndEachTableHasItsOwn) {
  break_timed_six();
  from_home({"Leave the table"});
  EXPECT_THAT(me->words(), testing::Not(HasSubstr("Best")));
  me->walk({"Three minutes", "Start"});
  place("cue", {-0.8, 0.1});
  shoot({-4, 1});
  me->until([&] { return me->session.current.may_act(); });
  me->session.advance(180);
  EXPECT_FALSE(me->session.current.may_act());
  me->walk({"Leave the table"});
  EXPECT_THAT(me->words(), HasSubstr("Three minutes Best: 0 balls"));
  me->row("Table").step(1);
  EXPECT_THAT(me->words(), testing::Not(HasSubstr("Best")));
}

TEST_F(Exercises, ADamagedFileIsKeptAsideEachTime) {
  for (const std::string aside : {"scores.json.unreadable", "scores.json.unreadable-2"}) {
    me.reset();
    os::write_private_file(home / "scores.json", R"({"version": 1, "contents": )" + aside);
    restart();
    EXPECT_THAT(notice(), HasSubstr("is kept as " + aside));
    start_short_stop();
    play_tries(1, 0);
    restart();
    EXPECT_THAT(contents(aside), testing::EndsWith(aside));
    EXPECT_EQ(short_stops().attempts, 1);
  }
}

TEST_F(Exercises, ANewerReleasesFileIsLeftAloneAndThisOneStillKeepsScores) {
  const std::string newer = R"({"version": 2, "contents": "in another form"})";
  os::write_private_file(home / "scores.json", newer);
  restart();
  EXPECT_THAT(notice(), HasSubstr("A newer release"));
  start_short_stop();
  play_tries(2, 0);
  restart();
  EXPECT_EQ(contents("scores.json"), newer);
  EXPECT_EQ(short_stops().best, 2);
}

TEST_F(Exercises, AScoreThatCannotBeSavedIsReportedAndGoesWithTheNext) {
  std::filesystem::create_directories(home / "scores.json/in the way");
  start_short_stop();
  play_tries(1, 0);
  me->until([&] { return notice().starts_with("Could not save"); });
  std::filesystem::remove_all(home / "scores.json");
  play_tries(1, 0);
  restart();
  EXPECT_EQ(short_stops().best, 2);
}

}  // namespace
}  // namespace cuelock::test
