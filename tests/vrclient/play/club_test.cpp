#include <numbers>

#include <gmock/gmock.h>

#include "sim/formats/table_file.hpp"
#include "sim/math/elementary.hpp"
#include "tests/support/data_files.hpp"
#include "tests/support/process.hpp"
#include "tests/vrclient/play/seated.hpp"
#include "vrclient/play/chalk.hpp"
#include "vrclient/play/cue_fitting.hpp"
#include "vrclient/play/desk_cue.hpp"

namespace cuelock::test {
namespace {

using namespace scene;
using namespace vrclient;

using testing::HasSubstr;

class AtTheTable : public testing::Test {
 protected:
  AtTheTable() {
    me->club.preferences().welcomed = true;
    me->menu.close();
    me->frame();
  }

  void put_down(Vec2 point) {
    me->shooter.point_at(point);
    me->shooter.click();
    me->frame();
  }

  void start_bot_match(const std::string& game) {
    me->club.preferences().game = game;
    me->club.preferences().lag = false;
    me->club.play_bot();
    me->until([&] { return me->shooter.carried().has_value(); });
    put_down({-0.8, 0});
    me->until([&] { return me->shooter.may_shoot(); });
  }

  void restart() {
    me.reset();
    me = std::make_unique<Seated>(home.path());
    me->frame();
  }

  ScratchFolder home;
  std::unique_ptr<Seated> me = std::make_unique<Seated>(home.path());
};

TEST(Settings, EachComesBackExactly) {
  Preferences chosen{.name = "Zoë = 1", .welcomed = true, .table_height_cm = 73, .game = "9-ball", .server = "[::1]:9"};
  chosen.cue = {CueMode::real_cue, true, 0.0055,           37.5,
                {.gain = 0.15},    0.9,  {0.01, -0.02, 0}, {{0.1, 0, -1}, {0, 0.6, -0.8}}};
  const LoadedPreferences loaded = read_preferences(preferences_text(chosen));
  EXPECT_THAT(loaded.faults, testing::IsEmpty());
  EXPECT_TRUE(loaded.preferences == chosen);
}

TEST(Settings, ABadValueIsNamedAndCostsNoOther) {
  for (const std::string bad : {"trim = nan", "table_height_cm = 1e308", "gain = -inf", "knee = 4x", "guide = 7",
                                "game = chess", "name = \x01", "mount_axis_z = 0"}) {
    const LoadedPreferences loaded = read_preferences("snap_deg = 45\n" + bad + "\nend\n");
    EXPECT_THAT(loaded.faults, testing::ElementsAre(HasSubstr(bad.substr(0, 4)))) << bad;
    EXPECT_TRUE(loaded.preferences == Preferences{.snap_deg = 45}) << bad;
  }
}

TEST(Settings, AFileThatIsCutAnywhereIsReportedAndGivesNoHalfValue) {
  const std::string whole = preferences_text({.table_height_cm = 105.5});
  for (std::size_t size = 0; size < whole.size(); ++size) {
    const LoadedPreferences loaded = read_preferences(whole.substr(0, size));
    ASSERT_FALSE(loaded.faults.empty()) << size;
    ASSERT_THAT(loaded.preferences.table_height_cm, testing::AnyOf(78, 105.5));
  }
}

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

TEST_F(AtTheTable, ANoticeIsNotLostToAnotherInTheSameFrameNorKeptForTheNextContest) {
  me->club.say("One.");
  me->club.say("Two.");
  EXPECT_EQ(me->board().notice, "One. Two.");
  me->frame();
  me->club.practise();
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
  put_down(me->club.contest().state().table().pockets()[1].edge.centre);
  EXPECT_FALSE(me->now().balls[8]);
  me->press("Add a ball");
  put_down({0, -0.3});
  me->press("Done");

  const Situation before = me->now();
  ASSERT_TRUE(me->shooter.shoot(quantised({.speed = 8, .elevation_deg = 5})));
  me->until([&] { return me->club.may_act(); });
  const Situation after = me->now();
  me->club.review_last_shot();
  me->club.advance(1);
  EXPECT_TRUE(me->club.projector().state().now == before);
  EXPECT_EQ(me->club.projector().span().rate, 0.25);
  me->until([&] { return me->club.may_act(); });
  EXPECT_TRUE(me->club.projector().state().now == after);
  me->press("Undo");
  EXPECT_TRUE(me->now() == before);
  for (int move = 0; move < 4; ++move) me->press("Undo");
  EXPECT_TRUE(me->now() == racked);
}

TEST_F(AtTheTable, EveryPresetCanBePractisedOn) {
  for (const std::string& preset : preset_names()) {
    me->club.practise_on(preset_table(preset));
    me->frame();
    me->shooter.click();
    me->frame();
    EXPECT_TRUE(me->shooter.shoot(quantised({.speed = 3, .elevation_deg = 5}))) << preset;
    EXPECT_GT(forbidden_mesh(preset_table(preset), {}).triangles(), 0) << preset;
  }
}

TEST_F(AtTheTable, AGivenTableBringsItsGameUnlessTheChosenOneSuitsIt) {
  me->club.choose_game(*find_game("9-ball"));
  for (const auto& [preset, game] :
       {std::pair("pool-8ft", "9-ball"), {"bar-billiards", "bar-billiards"}, {"snooker-12ft", "snooker"}}) {
    me->club.practise_on(preset_table(preset));
    EXPECT_EQ(me->club.contest().state().game().name(), game);
  }
}

TEST(ObviousCall, IsThePotThatIsAimedAtOrTheCombination) {
  MatchState state = *start_match(*find_game("8-ball"), preset_table("pool-9ft"), {});
  state.now.rules = {.phase = Phase::shoot, .stage = Stage::play};
  state.now.balls[0] = place_at({0, 0});
  state.now.balls[3] = place_at({0, 0.3});
  state.now.balls[4] = place_at({0.635, -0.3175});
  state.now.balls[12] = place_at({-0.6, 0});
  const auto call = [&](double direction) { return obvious_call(state, sightline(state, cue_ball, {direction, 3})); };
  EXPECT_EQ(call(90), (Pot{3, 4}));
  EXPECT_EQ(call(-26.6), (Pot{4, 2}));
  EXPECT_EQ(call(178), (Pot{12, 0})) << "a cut sends the ball away from the cue's line";
  state.now.balls[5] = place_at({0, 0.5});
  EXPECT_EQ(call(90), (Pot{5, 4}));
}

TEST_F(AtTheTable, AWeakBreakAsksTheOtherSeatAndAMatchSurvivesARestart) {
  start_bot_match("8-ball");
  const std::size_t before = me->club.contest().history().size();
  ASSERT_TRUE(me->shooter.shoot(quantised({.speed = 1, .elevation_deg = 6})));
  me->until([&] { return me->club.contest().history().size() > before; });
  const Situation seen = me->now();
  restart();
  EXPECT_TRUE(me->club.contest().history().at(before)->step.state.now == seen);
  EXPECT_THAT(me->board().ruling, HasSubstr("Illegal break"));
  EXPECT_EQ(me->board().prompt, "Novice bot to decide");
}

TEST_F(AtTheTable, ABotMatchThatIsSetAsideCanBeResumed) {
  start_bot_match("8-ball");
  const Situation left = me->now();
  me->club.practise();
  me->frame();
  me->menu.open();
  me->walk({"Play a bot"});
  EXPECT_THAT(me->words(), HasSubstr("replaces the unfinished one"));
  me->walk({"Resume the unfinished match"});
  EXPECT_TRUE(me->now() == left);
  EXPECT_FALSE(me->club.has_kept_match());
  me.reset();
  EXPECT_TRUE(Club(home.path(), InputKind::desktop, false).has_kept_match());
}

TEST_F(AtTheTable, AFoulIsStillExplainedOnceTheBotHasDecided) {
  start_bot_match("8-ball");
  ASSERT_TRUE(me->shooter.shoot(quantised({.speed = 1, .elevation_deg = 6})));
  me->until(
      [&] { return me->club.projector().told() != nullptr && me->club.projector().told()->action.is<act::Choose>(); });
  EXPECT_THAT(me->board().ruling, testing::AllOf(HasSubstr("Illegal break"), HasSubstr("\nNovice bot")));
}

TEST(Chalk, ShadesAllTheBedButTheD) {
  const Table table = preset_table("snooker-12ft");
  const auto area = [&](const Chalk::Bounds& bounds) {
    const Mesh mesh = forbidden_mesh(table, bounds);
    const auto corner = [&](std::size_t index) {
      const auto& [x, y, z] = mesh.vertices[mesh.indices[index]].position;
      return Vec3{x, y, z};
    };
    double sum = 0;
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
      sum += length(cross(corner(at + 1) - corner(at), corner(at + 2) - corner(at))) / 2;
    }
    return sum;
  };
  const double half_disc = std::numbers::pi * 0.3 * 0.3 / 2;
  EXPECT_NEAR(area({.line_x = -9}) - area({-1, {{-1, 0}, 0.3}}), half_disc, 0.01 * half_disc);
}

TEST_F(AtTheTable, ABotMatchIsPlayedOutSavedAndVerified) {
  start_bot_match("9-ball");
  me->until([&] {
    if (me->club.may_act()) me->take_turn();
    return me->menu.is_open() && me->club.contest().over();
  });
  EXPECT_THAT(me->menu.page().title, HasSubstr("the match"));
  me->press("Save the match");
  me->until([&] { return me->club.notice().starts_with("The match is saved"); });
  const Finished verify = run({"cuelock", "verify", std::filesystem::directory_iterator(home / "replays")->path()});
  EXPECT_EQ(verify.status, 0) << verify.out << verify.err;
  me->row("Rewatch the match").press();
  EXPECT_EQ(me->board().ruling, "") << "the end is not given away";
  EXPECT_EQ(me->board().prompt, "Replay");
  restart();
  EXPECT_FALSE(me->club.in_match());
}

TEST_F(AtTheTable, APushOutIsOfferedAfterTheBreakAndTheBotWaitsToAnswerIt) {
  const auto play_and_watch = [&](const std::function<void()>& play) {
    const std::size_t before = me->club.contest().history().size();
    play();
    me->until([&] { return me->club.contest().history().size() > before; });
    me->club.projector().skip();
    me->shooter.follow();
  };
  while (!me->club.may_act() || me->now().rules.choices != std::vector{Choice::push_out}) {
    start_bot_match("9-ball");
    play_and_watch([&] { me->take_turn(); });
  }
  play_and_watch([&] { me->row("Push out").press(); });
  EXPECT_THAT(me->board().prompt, HasSubstr("need not hit a ball"));

  ASSERT_TRUE(me->shooter.shoot(playable_shot(me->club.contest().state().table(),
                                              balls_in_play(me->club.contest().state()).balls, 0, {.speed = 0.01})));
  const std::size_t answered = me->club.contest().history().size() + 2;
  while (me->club.contest().history().size() < answered)
    me->club.advance(me->club.projector().rolling() != nullptr ? 1 : 0);
  me->club.advance(1);
  EXPECT_THAT(me->board().ruling, testing::AllOf(HasSubstr("pushes out"), testing::Not(HasSubstr("Novice bot"))));
  me->club.advance(2);
  EXPECT_THAT(me->board().ruling, HasSubstr("\nNovice bot"));
}

TEST_F(AtTheTable, AFasterMouseHitsHarder) {
  put_down({-0.5, 0});
  DeskCue cue(me->club, me->shooter);
  for (const double pace : {0.2, 2.0}) {
    cue.follow();
    cue.slide(-0.2, 0);
    for (double t = 1; me->shooter.may_shoot(); t += 0.008) cue.slide(0.008 * pace, t);
    const Shot shot = std::get<act::Shoot>(me->club.contest().history().back()->action.body).shot;
    EXPECT_NEAR(strike_of(shot).speed, 2.5 * pace, 0.01);
    me->club.undo();
    me->frame();
  }
}

TEST(Fitting, PivotingEachEndFindsTheCueAndAStillCueIsRefused) {
  const CueLine mount{{0.01, 0.03, -1.1}, {0, 0, -1}};
  CueFitting fitting(std::nullopt);
  const auto pivot = [&](Vec3 end, double swing) {
    std::optional<CueLine> found;
    fitting.start();
    for (double t = 0; fitting.measuring(); t += 0.01) {
      const Turn turn = turn_by(at_height(swing * heading(200 * t), 0));
      found = fitting.feed(
          t, {.position = -(turn * end), .attitude = {turn.v.x, turn.v.y, turn.v.z, turn.w}, .tracked = true});
    }
    return found;
  };
  const std::string first = fitting.instructions();
  EXPECT_FALSE(pivot(mount.tip, 0));
  EXPECT_GT(fitting.instructions().size(), first.size());
  EXPECT_FALSE(pivot(mount.tip, 0.4));
  EXPECT_THAT(fitting.instructions(), HasSubstr("butt"));
  EXPECT_LT(length(pivot(mount.tip - 1.4 * mount.axis, 0.4).value_or(CueLine{}).tip - mount.tip), 1e-4);
}

TEST(Program, HelpNeedsNoDisplayAndBadInputIsExplained) {
  const ScratchFolder folder;
  write(folder / "file", "");
  const auto client = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"env", "-u", "DISPLAY", program("cuelock-client"), "--home", folder / "home"});
    return run(words);
  };
  EXPECT_THAT(client({"--help"}).out, HasSubstr("--desktop"));
  EXPECT_THAT(client({"--version"}).out, testing::StartsWith("cuelock-client 0."));
  const std::vector<std::pair<std::vector<std::string>, std::string>> bad{
      {{"--fast"}, "fast"},    {{"--table", "round"}, "round"},       {{"localhost:99999"}, "99999"},
      {{"a", "b"}, "at most"}, {{"--home", folder / "file"}, "file"}, {{"--desktop"}, "display"}};
  for (const auto& [words, cause] : bad) {
    const Finished finished = client(words);
    EXPECT_EQ(finished.status, 2) << cause;
    EXPECT_THAT(finished.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace cuelock::test
