#include <QSettings>

#include "tests/e2e/program_player.hpp"
#include "tests/editor/editor_session.hpp"

namespace cuelock::test {
namespace {

class Investigating : public LiveServer {
 protected:
  void TearDown() override { QSettings().clear(); }

  void report(const std::string& who, const std::string& match, const std::string& reason) const {
    ASSERT_EQ(run({"cuelock", "report", url, match, "--home", folder / who, "--reason", reason}).status, 0);
  }

  /// Red says that it plays in VR, and sends no traces. The second match has no shots.
  void play_two_matches() const {
    ProgramPlayer red(url, folder / "red", "<i>Red</i>", InputKind::vr);
    ProgramPlayer blue(url, folder / "blue", "Blue", InputKind::desktop);
    ProgramPlayer green(url, folder / "green", "Green", InputKind::desktop);
    play_ranked_shots(red, blue, 50);
    play_ranked_shots(red, green, 0);
    until([this] { return sql("SELECT COUNT(*) FROM cases WHERE unassessed = 0") == "2\n"; }, "the examination");
  }
};

TEST_F(Investigating, ARefereeReadsTheEvidenceOpensAShotAndDismissesOnlyWhatWasRead) {
  start();
  play_two_matches();
  report("blue", "1", "A <b>program</b>, surely");

  EditorSession referee(folder / "referee");
  const User& user = referee.user;
  const auto await_the_case = [&] {
    user.awaits("A <b>program</b>, surely");
    // A split view makes room for a new pane only when a frame is drawn.
    EXPECT_FALSE(user.looks().isNull());
  };
  user.presses("Ctrl+4");
  user.awaits("Suspect accounts are kept by a server");
  user.drops(database);
  user.awaits("1 account in the queue");
  user.awaits("against the player");
  await_the_case();
  EXPECT_FALSE(user.sees_as_markup("<b>program</b>") || user.sees_as_markup("<i>Red</i>"));
  EXPECT_TRUE(user.sees(referee.editor.fairPlay()->shown()->plotAt(0)->chart().title));

  const RowModel& narrowest = *referee.editor.fairPlay()->shown()->narrowest();
  ASSERT_GT(narrowest.rowCount(), 0);
  const auto shot = narrowest.data(narrowest.index(0), Qt::UserRole).value<NarrowShotRow>();
  user.clicks(shot.label.toStdString());
  user.awaits("Match 1 · 8-ball");
  EXPECT_EQ(referee.action(), shot.action);
  user.presses("Ctrl+4");

  user.clicks("Connect to dismiss");
  user.fills("address", url.substr(6));
  user.presses("Return");
  user.awaits("has not made this key a referee");
  ASSERT_EQ(run({"cuelock", "admin", data, "grant", referee.editor.publicKey().toStdString()}).status, 0);
  await_the_case();
  EXPECT_FALSE(user.sees("has not made this key a referee"));
  user.clicks("Dismiss…");
  user.fills("dismissal reason", "A broken tracker");
  report("green", "2", "Unseen so far");
  user.awaits("Your reason is kept");
  user.presses("Escape");
  EXPECT_FALSE(user.sees("Unseen so far"));
  user.clicks("Show them");
  user.awaits("Unseen so far");
  user.clicks("Dismiss…");
  user.clicks("Dismiss the case");
  user.awaits("0 accounts in the queue");
  user.awaits("This account is not in the queue");
  EXPECT_EQ(sql("SELECT items, reason FROM dismissals"), "3|A broken tracker\n");

  user.fills("account", "nobody");
  user.presses("Return");
  user.awaits("No player has the name");
  user.fills("account", "blue");
  user.presses("Return");
  user.awaits("Nobody has reported this account");
}

}  // namespace
}  // namespace cuelock::test
