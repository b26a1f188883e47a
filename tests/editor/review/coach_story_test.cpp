#include <gmock/gmock.h>

#include "analysis/coach/coach.hpp"
#include "analysis/coach/coach_words.hpp"
#include "sim/formats/record_json.hpp"
#include "tests/editor/editor_session.hpp"
#include "tests/support/bot_replay.hpp"

namespace cuelock::test {
namespace {

TEST(Coaching, ShowsTheLibrarysFiguresAndFollowsTheSelectionAndTheMatch) {
  const ScratchFolder folder;
  const Replay replay = bot_replay("8-ball", "club", "tactician", 3, 12);
  const analysis::CoachReport report = analysis::coach_match(analysis::log_of(analysis::Review(replay)));
  EditorSession session(folder / "home");
  const User& user = session.user;
  user.drops(written(folder / "match.json", replay_text(replay)));
  user.awaits("racks 0–0");
  user.presses("K");
  user.awaits("club 1: accuracy " + analysis::accuracy_words(report.players[0]));
  user.clicks_at(user.place_in("chance graph", {0.995, 0.5}));
  EXPECT_EQ(session.action(), report.shots.back().action);

  session.editor.match()->select(analysis::faults_of(report, 0).at(0)->action);
  user.awaits("Execution");
  if (qEnvironmentVariableIsSet("CUELOCK_PICTURES")) {
    EXPECT_TRUE(user.looks().save(qEnvironmentVariable("CUELOCK_PICTURES") + "/coach.png"));
  }

  user.drops(written(folder / "other.json", replay_text(bot_replay("9-ball", "novice", "slugger", 1, 1))));
  user.awaits("novice 1: accuracy");
  EXPECT_FALSE(user.sees("club 1: accuracy"));
}

}  // namespace
}  // namespace cuelock::test
