#include <QSettings>
#include <deque>
#include <filesystem>

#include "tests/editor/editor_session.hpp"
#include "tests/support/data_files.hpp"

namespace cuelock::test {
namespace {

class AtTheDesk : public LiveServer {
 protected:
  void TearDown() override { QSettings().clear(); }

  void connect_as_referee(EditorSession& session) const {
    const std::string key = session.editor.publicKey().toStdString();
    for (const char* role : {"referee", "organiser"})
      ASSERT_EQ(run({"cuelock", "admin", data, "grant", key, role}).status, 0);
    session.user.presses("Ctrl+K");
    session.user.fills("address", url.substr(6));
    session.user.presses("Return");
  }

  void organise(const std::string& verb, std::vector<std::string> words) const {
    words.insert(words.begin(), {"cuelock", "tournament", verb, url, "--home", folder / "referee"});
    const Finished finished = run(words);
    ASSERT_EQ(finished.status, 0) << finished.err;
  }

  void await_rows(const std::string& rows, int count) const {
    until([&] { return sql("SELECT COUNT(*) FROM " + rows) == std::to_string(count) + "\n"; }, rows);
  }
};

TEST_F(AtTheDesk, ARulingShowsAllThatItVoidsIsRefusedOnceThatHasChangedAndIsReversed) {
  start();
  EditorSession referee(folder / "referee");
  const User& user = referee.user;
  connect_as_referee(referee);
  organise("create", {"--name", "Cup", "--game", "9-ball", "--format", "single-elimination", "--races", "1"});
  std::deque<Process> bots;
  for (const char* name : {"Red", "Blue", "Green", "Pink"}) bots.emplace_back(bot(name, {"--tournament", "1"}));
  await_rows("entrants WHERE checked_in", 4);
  bots.pop_back();
  organise("start", {"1"});
  await_rows("seals WHERE status = 'finished'", 1);

  user.clicks("#1 ·");
  user.awaits("Match 1 · 9-ball");
  const Replay semi = exported();
  const Seat won = semi.actions.back().action.seat.value();
  user.clicks("Disputes");
  EXPECT_FALSE(user.sees("Reverse the last ruling"));
  user.clicks("Give a ruling");
  user.awaits("Your reason is public");
  user.fills("reason", "A foul was missed");
  user.clicks("Award the match to " + semi.names[opponent(won)]);
  user.awaits("wins the match, in place of " + semi.names[won]);
  user.awaits("The rating of " + semi.names[won] + " goes from");
  EXPECT_FALSE(user.sees("no longer counts"));

  ASSERT_EQ(run(bot("Pink", {"--tournament", "1"})).status, 0);
  await_rows("seals WHERE status = 'finished'", 3);
  user.clicks("Sign and rule");
  user.awaits("this list is new");
  user.awaits("it no longer counts that");
  EXPECT_EQ(sql("SELECT COUNT(*) FROM notes WHERE kind = 'ruling'"), "0\n");
  user.clicks("Sign and rule");
  user.awaits("won by a referee's award");
  EXPECT_FALSE(summary_of(exported(3)).winner);

  user.clicks("Reverse the last ruling");
  user.awaits("Award the match to " + semi.names[won]);
  user.awaits("it counts again that");
  user.fills("reason", "The wrong match");
  user.clicks("Sign and reverse");
  user.awaits(semi.names[won] + " won by a referee's award");
  EXPECT_TRUE(summary_of(exported(3)).winner);
  EXPECT_EQ(sql("SELECT ruling_reason FROM notes WHERE match_id = 1 AND kind = 'ruling'"),
            "A foul was missed\nThe wrong match\n");
  expect_verified();
}

TEST_F(AtTheDesk, AReplayFileLeavesTheServerConnectedAndTakesNoRuling) {
  start({"--race-to", "1"});
  play_a_match();
  EditorSession referee(folder / "referee");
  const User& user = referee.user;
  connect_as_referee(referee);
  organise("create", {"--name", "Spring Cup", "--game", "9-ball", "--format", "single-elimination"});
  user.awaits("Match 1 · 8-ball");
  referee.editor.match()->select(3);
  user.presses("Ctrl+3");
  user.awaits("Spring Cup");

  user.drops(data_file("matches/9-ball-experts.json"));
  user.awaits("You are still connected");
  EXPECT_TRUE(user.sees(" · 9-ball · ") && user.sees("1 match\n"));
  user.clicks("Disputes");
  EXPECT_FALSE(user.sees("Give a ruling"));
  user.clicks("Open the server's copy");
  user.awaits("does not have that match");
  user.presses("Escape");
  user.presses("Ctrl+3");
  EXPECT_TRUE(user.sees("Spring Cup"));
  user.presses("Ctrl+1");
  user.clicks("Back to the server's matches");
  user.awaits("Match 1 · 8-ball");
  EXPECT_EQ(referee.action(), 3);
  EXPECT_TRUE(user.sees("Give a ruling"));

  user.drops(written(folder / "own.json", replay_text(exported())));
  user.awaits("You are still connected");
  user.clicks("Open the server's copy");
  user.awaits("Give a ruling");
  EXPECT_FALSE(user.sees("This is a replay file"));
}

TEST_F(AtTheDesk, AClipIsMadeInTheBackgroundAndCanBeCancelled) {
  EditorSession viewer(folder / "home");
  const User& user = viewer.user;
  user.drops(data_file("matches/9-ball-experts.json"));
  user.awaits("Verified");
  const std::filesystem::path clips = folder.path() / "clips";
  create_directory(clips);

  user.presses("Ctrl+M");
  user.picks("clip speed", "Quarter speed");
  user.clicks("Choose a file");
  user.chooses_file(clips / "long.mp4");
  until([&] { return !is_empty(clips); }, "the work to begin");
  user.clicks("Cancel the clip");
  until([&] { return is_empty(clips); }, "the work to be removed");

  user.presses("Ctrl+M");
  user.picks("clip speed", "As it was played");
  user.picks("clip size", "640 × 360");
  user.clicks("Choose a file");
  user.chooses_file(clips / "short");
  user.awaits("Saved " + (clips / "short.mp4").string());
  EXPECT_EQ(run({"ffprobe", "-v", "error", "-of", "csv=p=0", "-select_streams", "v", "-show_entries", "stream=height",
                 clips / "short.mp4"})
                .out,
            "360\n");

  user.presses("Ctrl+M");
  user.clicks("Choose a file");
  user.chooses_file(clips / "other.gif");
  user.awaits("must end in .mp4");
}

}  // namespace
}  // namespace cuelock::test
