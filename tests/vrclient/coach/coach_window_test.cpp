#include <fstream>

#include <gmock/gmock.h>

#include "analysis/coach/coach.hpp"
#include "analysis/coach/coach_json.hpp"
#include "analysis/coach/coach_words.hpp"
#include "sim/formats/record_json.hpp"
#include "tests/support/bot_replay.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/vrclient/desktop/desktop_player.hpp"
#include "tests/vrclient/support/windowless_player.hpp"
#include "vrclient/coach/coach.hpp"

namespace cuelock::test {
namespace {

/// Scrolls to the end of the page, and clicks a row there.
void click_last_rows(DesktopPlayer& me, const std::string& label) {
  me.user.awaits(label);
  QQuickItem& pane = me.user.finds("menu pane");
  pane.setProperty("contentY", pane.property("hiddenHeight"));
  me.user.clicks(label);
}

TEST(CoachInWindow, ASavedMatchIsGoneThroughAndItsWorstShotIsWatchedAndTriedAgain) {
  const ScratchFolder home;
  const Replay replay = bot_replay("8-ball", "club", "tactician", 3, 12);
  std::ofstream(home / "match.json") << replay_text(replay);
  const analysis::MatchLog log = analysis::log_of(analysis::Review(replay));
  const analysis::CoachReport report = analysis::coach_match(log);
  const analysis::CoachedShot& worst = *analysis::faults_of(report, 0).at(0);

  DesktopPlayer me(home.path());
  CurrentMatch& current = me.session.current;
  me.session.preferences().welcomed = true;
  me.session.saved.open(home / "match.json");
  me.user.awaits("saved match");
  me.user.clicks("Menu");
  me.user.clicks("Ask the coach");
  me.user.awaits("Accuracy: " + analysis::accuracy_words(report.players[0]) + " for club 1");
  EXPECT_EQ(analysis::report_text(me.session.coach->match()->report), analysis::report_text(report));
  EXPECT_GT(me.user.finds("page picture").implicitHeight(), 0) << "the graph is drawn";
  me.screenshot("desk-coach");

  click_last_rows(me, analysis::coached_shot_title(worst));
  me.user.awaits("Execution: It turned out");
  me.screenshot("desk-coach-shot");
  click_last_rows(me, "Watch it");
  me.user.clicks("End replay");
  me.user.awaits("Execution: It turned out");
  click_last_rows(me, "Try it again");
  me.user.awaits(", again");
  EXPECT_EQ(current.match().state().now.balls, log.actions[worst.decided_at].before.now.balls);

  me.user.clicks("Show me");
  me.user.awaits("Hint: " + analysis::better_shot_words(*worst.judgement));
  me.screenshot("desk-coach-again");
  for (const Action& action : worst.judgement->better_actions) ASSERT_TRUE(current.act(action.body));
  me.skip_until([&] { return me.user.sees("That choice is worth"); }, "the verdict");
  me.user.clicks("Back to the coach");
  me.user.awaits("Execution: It turned out");
}

TEST(CoachInMenu, HelpsWithNoMatchThatIsStillBeingPlayedAndForgetsOneThatHasGone) {
  const ScratchFolder home;
  WindowlessPlayer me(home.path());
  me.session.preferences() = {.name = "Red", .welcomed = true, .game = "9-ball", .lag = false};
  me.session.offline.play_bot();
  me.until([&] {
    if (me.session.current.may_act()) me.take_turn();
    return me.now().rules.shots[0] > 2;
  });
  me.session.coach->start();
  EXPECT_FALSE(me.session.coach->thinking());

  me.until([&] { return me.session.current.may_act(); });
  me.session.current.act(act::Concede{});
  me.walk({"Ask the coach", "Every shot"});
  me.reads("for Red, in rack 1");
  me.menu.back();
  me.menu.back();
  me.walk({"Play again"});
  EXPECT_EQ(me.session.coach->match(), nullptr);
}

}  // namespace
}  // namespace cuelock::test
