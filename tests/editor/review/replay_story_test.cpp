#include <QSettings>

#include "analysis/review/evidence.hpp"
#include "editor/review/records/verdict_words.hpp"
#include "sim/stroke/packed_trace.hpp"
#include "tests/editor/editor_session.hpp"
#include "tests/support/data_files.hpp"
#include "tests/support/records/played_replay.hpp"

namespace cuelock::test {
namespace {

std::string ruling_with_names(const Replay& replay, std::size_t action) {
  const analysis::Review review(replay);
  return analysis::ruling_evidence(review, action, review.replay_shot(action));
}

using namespace analysis;
using namespace editor;
using namespace scene;

using testing::Not;

class Replaying : public testing::Test {
 protected:
  ScratchFolder folder;
  const Replay replay = played_replay();
  const std::string file = written(folder / "match.json", replay_text(replay));

  void TearDown() override { QSettings().clear(); }
};

TEST_F(Replaying, AShotIsReadPlayedSteppedThroughAndSeenFromEveryView) {
  EditorSession session(folder / "home");
  const User& user = session.user;
  user.clicks("Open a database or a replay");
  user.chooses_file(file);
  user.awaits("Verified");
  EXPECT_EQ(session.action(), 3) << "it opens at the flag";
  EXPECT_THAT(user.reads(), HasSubstr(awkward_name + " flagged action 3\n<script>"));
  EXPECT_FALSE(user.sees_as_markup("<b>") || user.sees_as_markup("<script>"));

  user.presses("Ctrl+G");
  user.types("2");
  user.presses("Return");
  user.awaits("2. Plain breaks");
  const Strike strike = strike_of(std::get<act::Shoot>(replay.actions[2].action.body).shot);
  EXPECT_THAT(user.reads(), HasSubstr(std::to_string(strike.speed) + " m/s"));
  EXPECT_THAT(user.reads(), HasSubstr(ruling_with_names(replay, 2)));
  EXPECT_THAT(user.reads(), HasSubstr("simulation differed at action 2\nballs.9 was"));

  EXPECT_THAT(user.reads(), HasSubstr("The cue moves as it was tracked"));
  const TipSample first = trace_of(replay, 2)->samples.front();
  EXPECT_NEAR(length(session.editor.viewer()->cue()->tip - first.tip), usual_tip_radius, 1e-5);

  user.presses("Right");
  EXPECT_NEAR(length(session.editor.viewer()->cue()->tip - session.ball(0)), 0.028575, 1e-4)
      << "the tip is on the ball";
  user.presses("Right");
  EXPECT_EQ(session.playhead().contact(), 1);
  user.clicks("The cue ball hits the 1");
  EXPECT_NEAR(length(session.ball(0) - session.ball(1)), 0.05715, 1e-4) << "the cue ball is touching the 1";
  const double contact = session.playhead().time();
  user.presses("Shift+Right");
  user.presses("Shift+Left");
  EXPECT_NEAR(session.playhead().time(), contact, 1e-12);
  user.presses("End");
  EXPECT_NEAR(session.ball(1).x, metres(*replay.actions[2].outcome.moved.at("1")).x, 1e-6);
  user.clicks_at(user.place_in("scrubber"));
  EXPECT_NEAR(session.playhead().time(), (session.editor.viewer()->playback()->end() - 0.7) / 2, 0.1);

  for (int press = 0; press < 9; ++press) user.presses("S");
  user.awaits("1/100");
  const double paused = session.playhead().time();
  user.presses("Space");
  until([&] { return session.playhead().time() > paused; }, "the shot to play");
  user.presses("Space");
  EXPECT_FALSE(session.playhead().playing());
  EXPECT_NEAR(session.playhead().time() - paused, session.playhead().currentTime() / 1e5, 1e-9);

  user.presses("Home");
  QImage last = user.looks();
  for (const char* key : {"2", "3", "4", "1", "P", "G", "Ctrl+D"}) {
    user.presses(key);
    const QImage now = user.looks();
    const QRect view =
        user.finds("table").mapRectToScene(user.finds("table").boundingRect()).toRect().adjusted(0, 50, 0, 0);
    EXPECT_EQ(now.copy(view) == last.copy(view), std::string(key) == "Ctrl+D") << key;
    EXPECT_NE(now, last) << key;
    last = now;
  }
  const QColor cue_ball = last.pixelColor(session.place_of(session.ball(0)).toPoint());
  EXPECT_GT(cue_ball.red(), 150) << "the ball is drawn where the simulation has it";
  EXPECT_LT(last.pixelColor(session.place_of({-1.1, 0.5, 0}).toPoint()).red(), 80) << "and the cloth is blue";

  const double yaw = session.editor.viewer()->rig()->view().yaw_deg;
  user.drags(user.place_in("table"), user.place_in("table") + QPointF(80, 0));
  EXPECT_NEAR(session.editor.viewer()->rig()->view().yaw_deg, yaw - 20, 1);
  user.presses("Down");
  EXPECT_GT(session.action(), 2);
}

TEST_F(Replaying, AWhatIfFollowsTheDragAndLeavesTheRecordAsItWasInEveryExport) {
  EditorSession session(folder / "home");
  const User& user = session.user;
  user.drops(file);
  user.awaits("Verified");
  user.presses("Up");
  ASSERT_EQ(session.action(), 2);
  user.clicks("What if");
  user.awaits("Of 2000 tries");
  EXPECT_FALSE(user.sees("What if: 0%"));

  user.fills("Speed", "0,1");
  user.presses("Return");
  user.awaits("The cue ball hit no other ball.");
  user.awaits("What if: 0% succeed");
  user.fills("Speed", "fast");
  user.presses("Return");
  user.awaits("Speed needs a number.");
  user.clicks("Back to as played");
  EXPECT_THAT(user.reads(), HasSubstr(ruling_with_names(replay, 2)));

  const Vec3 start = session.ball(0);
  user.drags(session.place_of(start), session.place_of({-1, 0.4, start.z}),
             [&] { EXPECT_LT(length(session.ball(0) - Vec3{-1, 0.4, start.z}), 0.01); });
  user.drags(session.place_of(session.ball(0)), session.place_of(session.ball(9)),
             [&] { EXPECT_THAT(user.reads(), HasSubstr("overlap")); });
  user.drags(user.place_in("tip"), user.place_in("tip", {1, 0.5}));
  EXPECT_NEAR(user.finds("Side").property("text").toDouble(), 0.5, 0.002);

  const auto exported = [&](const char* keys, const std::string& name) {
    user.presses(keys);
    user.chooses_file(folder / name);
    user.awaits("Saved " + folder / name);
    return contents(folder / name);
  };
  EXPECT_EQ(exported("Ctrl+Shift+E", "copy.json"), contents(file));
  EXPECT_THAT(exported("Ctrl+E", "shots.csv"), HasSubstr("7,2,1,0,\"Plain\","));
  EXPECT_THAT(exported("Ctrl+R", "report.html"), HasSubstr("<h2>Action 3</h2>"));
  const QImage picture = QImage::fromData(QByteArray::fromStdString(exported("Ctrl+P", "view.png")));
  EXPECT_EQ(picture.width(), user.finds("table").width());
  EXPECT_GT(picture.pixelColor(picture.width() / 2, picture.height() / 3).blue(), 80);
}

TEST_F(Replaying, ADamagedFileGivesAMessageAndAForgedOrOlderOneIsMarked) {
  EditorSession session(folder / "home");
  const User& user = session.user;
  const auto refuses = [&](const std::string& name, const std::string& bytes, const std::string& cause) {
    user.drops(written(folder / name, bytes));
    user.awaits(cause);
    user.presses("Escape");
    until([&] { return !user.sees(cause); }, "the message to go");
  };
  refuses("cut.json", contents(file).substr(0, 3000), "cut.json:");
  refuses("empty.db", "", "the file is empty");
  refuses("noise.db", "SQLite format 3" + std::string(5000, 'x'), "noise.db:");
  refuses("bad.toml", "[bed]\nlength = 2540", "bad.toml:");

  Replay forged = replay;
  std::get<act::Shoot>(forged.actions[2].action.body).shot.side = 2'000'000'000;
  forged.actions[3].action.seat = 9;
  forged.actions[3].outcome.moved["cue"] = Place{2'000'000'000, -2'000'000'000};
  forged.notes.clear();
  user.drops(written(folder / "forged.json", replay_text(forged)));
  user.awaits("Failed verification");
  EXPECT_THAT(user.reads(), HasSubstr("Failed: action 2: signature"));
  user.presses("W");
  for (int shot = 0; shot < 8; ++shot) user.presses("Down");
  EXPECT_GT(session.action(), 8);

  const Replay older = played_replay([](Header& header) { ++header.physics_revision, header.table["bed.tilt"] = 0.1; });
  user.drops(written(folder / "older.json", replay_text(older)));
  user.awaits("Another revision");
  EXPECT_THAT(user.reads(), HasSubstr("Recorded under physics revision 2"));
  EXPECT_THAT(user.reads(), testing::AllOf(HasSubstr(ruling_with_names(older, 3)), Not(HasSubstr("Verified"))));

  refuses("cut.json", "{", "cut.json:");
  EXPECT_TRUE(user.sees("Another revision")) << "a failure leaves open what was open";
  user.drops(written(folder / "Club.TOML", "format = 1\r\nbase = 'snooker-12ft'\r\n"));
  user.awaits("3569 mm");
}

TEST_F(Replaying, TheLayoutTheThemeAndRecentFilesAreRemembered) {
  double width = 0;
  bool dark = false;
  {
    EditorSession session(folder / "home");
    session.user.clicks("Try a sample match");
    session.user.awaits("Red bot v Blue bot");
    session.user.drops(file);
    session.user.awaits("Match 7");
    session.user.presses("Ctrl+D");
    const QPointF handle = session.user.place_in("table", {1, 0.5}) + QPointF(2, 0);
    const double before = session.user.finds("table").width();
    session.user.drags(handle, handle - QPointF(60, 0), [&] { session.user.looks(); });
    width = session.user.finds("table").width();
    EXPECT_NEAR(width, before - 60, 2);
    dark = session.editor.preferences()->dark;
  }
  EditorSession again(folder / "home");
  EXPECT_EQ(again.user.looks().pixelColor(5, 200).lightness() < 128, dark);
  again.user.clicks(file);
  again.user.awaits("Match 7");
  EXPECT_EQ(again.user.finds("table").width(), width);
}

TEST_F(Replaying, TheProgramSavesAScreenshotAtAnyScaleOrSaysWhyNot) {
  const std::string picture = folder / "window.png";
  const Finished shot =
      run({"env", "QT_SCALE_FACTOR=1.5", program("cuelock-editor"), file, "--shot", "2", "--screenshot", picture});
  EXPECT_EQ(shot.status, 0);
  EXPECT_EQ(shot.err, "");
  const QImage image(QString::fromStdString(picture));
  EXPECT_NEAR(image.width(), 1600, 2);
  EXPECT_GT(image.pixelColor(image.width() / 3, image.height() / 3).blue(), 80);
  expect_failure(run({"cuelock-editor", file, "--shot", "12", "--screenshot", picture}), 2, "no action 12");
  expect_failure(run({"cuelock-editor", file, "--match", "x"}), 2, "--match: expected a whole number");
  expect_failure(run({"env", "DISPLAY=", "WAYLAND_DISPLAY=", program("cuelock-editor")}), 2, "there is no display");
  EXPECT_THAT(run({"env", "DISPLAY=", program("cuelock-editor"), "--help"}).out, HasSubstr("--screenshot"));
}

std::string stored_match(const std::string& game) {
  return data_file("matches/" + game + ".json");
}

TEST_F(Replaying, TheCueAndTheCameraGoToTheBallThatWasStruck) {
  EditorSession session(folder / "home");
  session.user.drops(stored_match("three-cushion"));
  session.user.awaits("Lag for the break");
  session.user.presses("Down");
  session.user.awaits("lags at");
  const TableViewer& viewer = *session.editor.viewer();
  const Review& review = session.editor.match()->shown()->review();
  while (review.shoot(session.action())->ball != "yellow" || viewer.playback()->size() < 3)
    session.user.presses("Down");
  session.playhead().seek(0);
  EXPECT_NEAR(length(viewer.cue()->tip - session.ball(1)), review.table().radius(BallRole::object), 1e-4);
  session.user.presses("4");
  EXPECT_LT(length(session.editor.viewer()->rig()->view().target - session.ball(1)), 1e-6);
}

TEST_F(Replaying, SnookerShowsItsScoreItsFullNetsAndTheBestShotWhichBecomesAWhatIf) {
  EditorSession session(folder / "home");
  const User& user = session.user;
  user.drops(stored_match("six-red"));
  user.awaits("frames 0–0");
  const Review& review = session.editor.match()->shown()->review();
  int action = 0;
  while (!review.shoot(action) || !review.shoot(action)->call || review[action].outcome.ruling.points < 2) ++action;
  session.editor.match()->select(action);
  user.awaits("Nominated: the " + review.shoot(action)->call->ball);
  const RulesState rules = review.rules_before(action);
  user.awaits(review.replay().names[rules.turn] + "\n" + std::to_string(rules.points[rules.turn]) + "\nbreak ");
  EXPECT_EQ(session.editor.viewer()->playback()->potted_count(), 13 - review.before(action).balls.size());

  user.clicks("Find the best shot here");
  user.presses("Down");
  EXPECT_FALSE(session.editor.bestShot()->task()->running()) << "another shot needs another search";
  session.editor.match()->select(action);
  user.presses("B");
  user.awaits("The shot as played keeps the table in");
  user.clicks("Try it as a what-if");
  user.awaits("are now the best shot's");
  EXPECT_TRUE(user.sees("Scores "));
  user.clicks("Back to as played");
  EXPECT_FALSE(session.editor.whatIf()->altered());
}

TEST(Seeking, ShowsTheNetsAndTheTrayAsPlayingThroughDoes) {
  for (const char* game : {"six-red", "pyramid", "bar-billiards"}) {
    const CheckedMatch opened(read_replay(contents(stored_match(game)), game), std::nullopt);
    ASSERT_EQ(verdict_title(opened), "Verified") << game;
    MatchState state = *start_match(opened.replay().header);
    PottedBalls below = matched_to_state({}, state);
    for (std::size_t action = 0; action < std::min<std::size_t>(40, opened.review().size()); ++action) {
      const Step step = *apply(state, opened.review()[action].action);
      const PottedBalls after = potted_balls_after(below, state, step);
      const PottedBalls& expected = step.timeline ? below : after;
      const Playback sought = opened.playback(action, opened.review().replay_shot(action));
      ASSERT_EQ(sought.potted_count(), expected.balls.size()) << game << action;
      for (std::size_t ball = 0; ball < expected.balls.size(); ++ball) {
        const BallPose pose = pose_of(state.table(), expected.balls[ball]);
        EXPECT_LT(length(sought.potted_ball(ball, -1).position - pose.position), 1e-9) << game << action;
        EXPECT_EQ(sought.potted_ball(ball, -1).look.colour, pose.look.colour) << game << action;
      }
      below = after;
      state = step.state;
    }
  }
}

TEST(Seeking, EachShotStartsWithTheBallsTurnedAsTheOneBeforeLeftThem) {
  for (const char* game : {"three-cushion", "pyramid", "bar-billiards"}) {
    const CheckedMatch opened(read_replay(contents(stored_match(game)), game), std::nullopt);
    const Review& review = opened.review();
    for (std::size_t action = 0; action + 1 < std::min<std::size_t>(30, review.size()); ++action) {
      if (review.shoot(action) == nullptr || review[action + 1].action.is<act::Rack>()) continue;
      const ReplayedShot shot = review.replay_shot(action);
      const ReplayedShot next = review.replay_shot(action + 1);
      const Playback before = opened.playback(action, shot);
      const Playback after = opened.playback(action + 1, next);
      for (std::size_t ball = 0; ball < next.names.size(); ++ball) {
        const std::size_t same = std::ranges::find(shot.names, next.names[ball]) - shot.names.begin();
        if (same == shot.names.size()) continue;
        const Attitude now = after.ball(ball, -1).turn;
        const Attitude was = before.ball(same, before.end()).turn;
        EXPECT_LT(length(Vec3{now.x - was.x, now.y - was.y, now.z - was.z}), 1e-9) << game << action;
      }
    }
  }
}

}  // namespace
}  // namespace cuelock::test
