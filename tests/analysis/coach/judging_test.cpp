#include <gmock/gmock.h>

#include "analysis/coach/coach.hpp"
#include "analysis/coach/coach_json.hpp"
#include "analysis/coach/coach_pictures.hpp"
#include "analysis/coach/coach_words.hpp"
#include "analysis/coach/on_threads.hpp"
#include "analysis/coach/shot_judge.hpp"
#include "analysis/coach/stroke_findings.hpp"
#include "analysis/coach/survey.hpp"
#include "sim/formats/record_json.hpp"
#include "tests/support/bot_replay.hpp"
#include "tests/support/process.hpp"
#include "tests/support/records/played_replay.hpp"
#include "tests/support/strokes.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;
using testing::HasSubstr;
using testing::Not;

constexpr PlayerForm beginner{0};
constexpr PlayerForm club_player{1.3};
constexpr PlayerForm champion{4.3};

/// The 9 is all that is left.
class LastBall : public testing::Test {
 protected:
  void lay_out(Vec2 cue, Vec2 nine) {
    state.now.balls.assign(state.now.balls.size(), std::nullopt);
    state.now.balls[cue_ball] = place_at(cue);
    state.now.balls[9] = place_at(nine);
    state.now.rules.phase = Phase::shoot;
    state.now.rules.stage = Stage::play;
  }
  /// In line with the corner, and these distances from it.
  void lay_out_straight(double cue, double nine) { lay_out(corner - cue * heading(35), corner - nine * heading(35)); }

  ShotJudgement judged(const Strike& strike, const PlayerForm& form) const {
    const act::Shoot shoot{.shot = playable_shot(state.table(), balls_in_play(state).balls, 0, strike)};
    return ShotJudge(state, windows, {form, form}).judge(state, shoot, apply(state, {0, shoot})->state);
  }

  MatchState state = *start_match(*find_game("9-ball"), preset_table("pool-9ft"), {.race_to = 3});
  PocketWindows windows = coach_windows(state.table());
  Vec2 corner{1.25, 0.615};
};

TEST_F(LastBall, AMissOfTheRightShotIsAllExecutionAndSaysWhichWay) {
  lay_out_straight(0.9, 0.45);
  const ShotJudgement missed = judged({.direction_deg = 36.3, .speed = 2, .vertical = -0.2}, club_player);
  EXPECT_EQ(missed.fault(), Fault::blunder);
  EXPECT_THAT(missed.meant.words, HasSubstr("Pot the 9 in the corner"));
  EXPECT_LT(missed.choice_cost(), 0.05);
  EXPECT_NEAR(missed.aim_deg, 1.3, 0.3);

  const ShotJudgement made = judged({.direction_deg = 35, .speed = 2, .vertical = -0.2}, club_player);
  EXPECT_EQ(made.fault(), Fault::none);
  EXPECT_EQ(made.left, 1);
}

TEST_F(LastBall, PassingUpAnEasyPotIsAllChoice) {
  lay_out_straight(0.9, 0.45);
  const ShotJudgement timid = judged({.direction_deg = 41, .speed = 0.8}, club_player);
  EXPECT_GT(timid.choice_cost(), 0.2);
  EXPECT_THAT(timid.better.words, HasSubstr("Pot the 9"));
  EXPECT_EQ(apply(state, timid.better_actions.back())->ruling.frame, FrameResult::won);
}

TEST_F(LastBall, OnePotIsWorthLessToABeginnerThanToTheChampion) {
  lay_out_straight(1.9, 0.9);
  const Strike pot{.direction_deg = 35, .speed = 2.5, .vertical = -0.2};
  EXPECT_LT(judged(pot, beginner).meant.success, 0.5);
  EXPECT_GT(judged(pot, champion).meant.success, 0.97);
}

CoachedMatch coached(const Replay& replay) {
  MatchLog log = log_of(Review(replay));
  CoachReport report = coach_match(log);
  return {std::move(log), std::move(report), replay.names, look_of(replay.header)};
}

TEST(Coach, NeverAsksABeginnerForSideAJumpOrAHardStroke) {
  const CoachedMatch match = coached(bot_replay("9-ball", "novice", "novice", 4, 2));
  int advised = 0;
  for (const CoachedShot& shot : match.report.shots) {
    if (!shot.judgement || shot.judgement->choice_cost() <= 0) continue;
    ++advised;
    const Strike strike = strike_of(std::get<act::Shoot>(shot.judgement->better_actions.back().body).shot);
    EXPECT_EQ(strike.side, 0);
    EXPECT_LT(strike.speed, 4.5);
    EXPECT_THAT(shot.judgement->better.words, Not(testing::AnyOf(HasSubstr("Jump"), HasSubstr("massé"))));
  }
  EXPECT_GT(advised, 5);
}

class CoachedGame : public testing::TestWithParam<const Game*> {};
INSTANTIATE_TEST_SUITE_P(Each, CoachedGame, testing::ValuesIn(games()));

TEST_P(CoachedGame, TheGraphEndsWithTheWinnerAndEveryBetterShotCanBePlayed) {
  const CoachedMatch match = coached(bot_replay(GetParam()->name(), "club", "tactician", 1, 4, Effort::least));
  EXPECT_EQ(match.report.shots.back().chance_after, match.log.end.now.rules.winner == 0 ? 1 : 0);
  for (const CoachedShot& shot : match.report.shots) {
    EXPECT_TRUE(shot.chance_before > 0 && shot.chance_before < 1) << shot.number;
    if (!shot.judgement) continue;
    EXPECT_GE(shot.judgement->choice_cost(), 0);
    EXPECT_TRUE(apply(match.better_start(shot, *shot.judgement), shot.judgement->better_actions.back())) << shot.number;
    for (const CoachRemark& remark : coach_remarks(match, shot)) EXPECT_THAT(remark.words, Not(HasSubstr("{")));
  }
}

TEST(Coach, GivesOneReportOnAnyThreadsAndThroughAWorkersText) {
  const MatchLog log = log_of(Review(played_replay()));
  const std::string alone = report_text(coach_match(log));
  EXPECT_THAT(alone, HasSubstr("steering_deg"));
  EXPECT_EQ(report_text(*coach_match(log, on_threads({.threads = 3}))), alone);
  EXPECT_EQ(report_text(read_report(report_text(coach_match(read_log(log_text(log)))))), alone);
  std::stop_source stop;
  stop.request_stop();
  EXPECT_FALSE(coach_match(log, on_threads({.stop = stop.get_token()})));
}

TEST(Coach, KeepsANameAsTextAndFindsEachShotOnItsGraph) {
  const CoachedMatch match = coached(played_replay());
  EXPECT_THAT(chance_graph_svg(match, 0), testing::AllOf(HasSubstr("&lt;b>"), Not(HasSubstr("<b>"))));
  EXPECT_EQ(shot_on_graph(match.report, -1), &match.report.shots.front());
  EXPECT_EQ(shot_on_graph(match.report, 2), &match.report.shots.back());
}

TEST(StrokeFindings, ShowSteeringTheTipsDriftAndSlowing) {
  const Delivery delivery;
  const Body ball = body(preset_table("pool-9ft"), BallRole::cue);
  EXPECT_EQ(stroke_findings_words(*stroke_findings(delivery.trace(), ball)),
            "The cue went through straight. The tip landed where it was lined up. It met the ball at 2.0 m/s, without "
            "slowing.");

  // It was lined up half a degree further right, and 4 mm higher.
  StrokeTrace steered = delivery.trace();
  for (TipSample& sample : steered.samples) {
    const double to_go =
        std::max(dot(delivery.tip_at_contact() - sample.tip, delivery.axis()), 0.0) / Delivery::backswing;
    const Attitude turn = turn_by({0, 0, 1}, -0.5 * to_go);
    sample.axis = turned(turn, sample.axis);
    sample.tip = delivery.ball + turned(turn, sample.tip - delivery.ball) + Vec3{0, 0, 0.00484 * to_go};
  }
  const StrokeFindings found = *stroke_findings(steered, ball);
  EXPECT_NEAR(found.steering_deg, 0.5, 0.01);
  EXPECT_NEAR(found.tip_up_mm, -4, 0.1);
  EXPECT_NEAR(found.tip_right_mm, 0, 0.1);

  StrokeTrace slowed{delivery.ball};
  for (int step = -60; step < 3; ++step) {
    const double t = 0.002 * step - 0.001;
    slowed.samples.push_back({t + 1, delivery.tip_at_contact() + (t - 4 * t * t) * delivery.axis(), delivery.axis()});
  }
  EXPECT_THAT(stroke_findings_words(*stroke_findings(slowed, ball)), HasSubstr("slowed from 1.9 to 1.0 m/s"));
  EXPECT_FALSE(stroke_findings({delivery.ball}, ball));
}

TEST(CoachCommand, PrintsTheLibrarysFiguresAndNamesWhatIsWrong) {
  const Replay replay = bot_replay("8-ball", "novice", "club", 2, 6);
  const CoachedMatch match = coached(replay);
  const std::string text = replay_text(replay);
  EXPECT_EQ(run({"cuelock", "coach", "-", "--json"}, text).out, report_text(match.report) + "\n");

  const ScratchFolder folder;
  const CoachedShot& worst = *faults_of(match.report, 0).at(0);
  const Finished told = run({"cuelock", "coach", "-", "--pictures", folder / "pictures"}, text);
  EXPECT_THAT(told.out, HasSubstr("novice 1: accuracy " + accuracy_words(match.report.players[0])));
  EXPECT_THAT(told.out, HasSubstr(coached_shot_title(worst)));
  EXPECT_TRUE(std::filesystem::exists(folder / ("pictures/shot-" + std::to_string(worst.number) + ".svg")));

  const Finished beyond = run({"cuelock", "coach", "-", "--shot", "9999"}, text);
  EXPECT_EQ(beyond.status, 2);
  EXPECT_THAT(beyond.err, HasSubstr("is not in the match"));
  EXPECT_EQ(run({"cuelock", "coach", "-"}, text.substr(0, 500)).status, 2);
}

}  // namespace
}  // namespace cuelock::test
