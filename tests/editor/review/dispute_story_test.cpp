#include <QSettings>
#include <csignal>

#include "tests/editor/editor_session.hpp"

namespace cuelock::test {
namespace {

using namespace editor;

class Refereeing : public LiveServer {
 protected:
  void TearDown() override { QSettings().clear(); }

  void connect(const User& user) const {
    user.presses("Ctrl+K");
    user.fills("address", url.substr(6));
    user.presses("Return");
  }

  void appoint(Editor& editor) const {
    ASSERT_EQ(run({"cuelock", "admin", data, "grant", editor.publicKey().toStdString()}).status, 0);
  }

  static void rule(const User& user, const std::string& option, const std::string& reason) {
    user.clicks("Give a ruling");
    user.clicks(option);
    user.fills("reason", reason);
    until([&] { return !user.sees("Asking the server"); }, "the preview");
    user.clicks("Sign and rule");
  }
};

TEST_F(Refereeing, APlayerFlagsAndTheRefereeFindsTheMatchInTheDatabaseAndOverturnsIt) {
  start({"--race-to", "1"});
  play_a_match();
  Process third(bot("green", {"--game", "9-ball"}));
  ASSERT_EQ(run(bot("red", {"--game", "9-ball"})).status, 0);
  {
    EditorSession player(folder / "blue");
    connect(player.user);
    player.user.awaits("1 match\n");
    player.user.clicks("Disputes");
    EXPECT_FALSE(player.user.sees("Give a ruling"));
    player.user.clicks("Flag this action");
    player.user.fills("reason", "A <i>double</i> hit");
    EXPECT_TRUE(player.user.sees("Anyone can see that you flagged this action, but not why."));
    player.user.clicks("Sign and flag");
    player.user.awaits("1 open flag");
  }

  EditorSession referee(folder / "referee");
  const User& user = referee.user;
  user.drops(database);
  user.awaits("2 matches");
  user.awaits("Match 2 · 9-ball");
  user.fills("player", "GREE");
  user.awaits("1 match\n");
  user.picks("game", "8-ball");
  user.awaits("0 matches");
  user.fills("player", "");
  user.fills("until", "31/12/2020");
  user.awaits("with its year first");
  user.fills("until", "2020-12-31");
  user.awaits("0 matches");
  user.fills("until", "");
  user.picks("game", "Any game");
  user.awaits("2 matches");
  user.picks("state of dispute", "Open dispute");
  user.awaits("1 match\n");
  user.clicks("#1 ·");
  user.awaits("A <i>double</i> hit");

  connect(user);
  user.awaits("has not played here");
  appoint(referee.editor);
  user.awaits("2 matches");
  user.clicks("Disputes");
  user.awaits("Give a ruling");
  EXPECT_TRUE(user.sees("Match 1 · 8-ball"));

  const std::string loser = exported().names[opponent(*exported().actions.back().action.seat)];
  user.clicks("Give a ruling");
  user.clicks("Award the match to " + loser);
  user.fills("reason", "It was");
  user.awaits("Every open flag is settled.");
  ASSERT_EQ(run({"cuelock", "flag", url, "1", "1", "--home", folder / "red", "--reason", "Unseen"}).status, 0);
  user.clicks("Sign and rule");
  user.awaits("The server refused");
  user.awaits("2 open flags");
  user.awaits("Your reason is kept");
  user.clicks("Show what has arrived");
  user.awaits("Unseen");
  user.awaits(loser + " wins the match");
  user.clicks("Sign and rule");
  user.awaits(loser + " is now rated");
  user.awaits(loser + " won by a referee's award");
  user.awaits(loser + " won\n");
  EXPECT_FALSE(user.sees("open flag"));
  EXPECT_EQ(sql("SELECT decision, ruling_reason FROM notes WHERE kind = 'ruling'"), "award_match|It was\n");
  expect_verified();
}

TEST_F(Refereeing, ALiveMatchGrowsIsPausedRestoredAndVoidedThroughARestart) {
  start({"--race-to", "25"});
  EditorSession referee(folder / "referee");
  const User& user = referee.user;
  appoint(referee.editor);
  connect(user);
  user.awaits("There are no matches here yet.");
  Process red(bot("red", {"--pace", "0.5"}));
  const Process blue(bot("blue", {"--pace", "0.5"}));
  user.clicks("#1 ·");
  user.awaits("Live at");
  const int seen = referee.editor.match()->actions()->rowCount();
  until([&] { return referee.editor.match()->actions()->rowCount() > seen + 2; }, "the match to grow");

  user.clicks("Disputes");
  user.clicks("Pause the match");
  user.types("Looking");
  user.awaits("Play and the clocks stop");
  user.clicks("Sign and rule");
  user.awaits("Paused at");
  stop(SIGKILL);
  user.awaits("may be out of date");
  start();
  until([&] { return !user.sees("may be out of date"); }, "the server to come back");

  referee.editor.match()->select(2);
  rule(user, "Restore the position before action 2", "Break again");
  user.awaits("restored the position before action 2\nBreak again");
  user.awaits("undone");
  user.clicks("Give a ruling");
  user.clicks("Void the match");
  user.fills("reason", "Enough");
  user.awaits("No reversal can resume it.");
  user.clicks("Sign and rule");
  user.awaits("Voided by a referee");
  user.clicks("Reverse the last ruling");
  user.awaits("It can only be played again.");
  user.presses("Escape");
  EXPECT_THAT(red.wait().out, HasSubstr("The referee restores an earlier position: Break again"));
  EXPECT_TRUE(user.sees("Verified"));
}

TEST_F(Refereeing, AListLongerThanAPageScrollsOnAndADamagedMatchHidesNoOther) {
  start({"--race-to", "1"});
  play_a_match();
  stop(SIGTERM);
  sql("CREATE TEMP TABLE copies AS SELECT * FROM matches, generate_series(2, 250); UPDATE copies SET id = value;"
      "ALTER TABLE copies DROP value; INSERT INTO matches SELECT * FROM copies");
  const std::string before = contents(database);

  EditorSession organiser(folder / "home");
  const User& user = organiser.user;
  user.drops(data);
  user.awaits("The newest 100.");
  user.clicks("#249");
  user.awaits("match 249: seal: missing");
  user.presses("Escape");
  until(
      [&] {
        QMetaObject::invokeMethod(&user.finds("matches"), "positionViewAtEnd");
        return user.sees("#1 ·");
      },
      "the oldest match");
  EXPECT_TRUE(user.sees("250 matches"));
  user.clicks("#1 ·");
  user.awaits("Verified");
  EXPECT_EQ(contents(database), before);

  // A server leaves the damaged ones out, and its page must not end with them.
  start();
  appoint(organiser.editor);
  user.presses("Ctrl+W");
  connect(user);
  user.awaits("1 match\n");
}

}  // namespace
}  // namespace cuelock::test
