#include <csignal>

#include "sim/match/summary.hpp"
#include "tests/e2e/live_server.hpp"
#include "tests/support/data_files.hpp"

namespace cuelock::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

class Disputes : public LiveServer {
 protected:
  std::string key_of(const std::string& who) {
    return lines(run({"cuelock", "key", "--home", folder / who}).out).at(0);
  }
  void appoint(const std::string& who) { ASSERT_EQ(run({"cuelock", "admin", data, "grant", key_of(who)}).status, 0); }

  /// A command that calls the server with somebody's key.
  Finished as(const std::string& who, std::vector<std::string> command) {
    command.insert(command.begin() + 1, url);
    command.insert(command.begin(), "cuelock");
    command.insert(command.end(), {"--home", folder / who});
    return run(command);
  }

  /// The ids that a referee finds, which the database itself must give too.
  std::vector<std::string> found(std::vector<std::string> filter) {
    filter.insert(filter.begin(), {"matches", "--json"});
    const Finished remote = as("referee", filter);
    filter.insert(filter.begin(), "cuelock");
    filter.push_back(database);
    EXPECT_EQ(remote.out, run(filter).out) << remote.err;
    std::vector<std::string> ids = lines(remote.out);
    for (std::string& id : ids) id = id.substr(6, id.find(',') - 6);
    return ids;
  }
};

TEST_F(Disputes, APlayerFlagsAndARefereeFindsReviewsAndOverturnsAfterARestart) {
  start({"--race-to", "5"});
  appoint("referee");
  play_a_match();
  const Finished flagged = as("red", {"flag", "1", "2", "--reason", "It's <b>wrong</b>"});
  EXPECT_EQ(flagged.out, "match 1: flag on action 2, from red in seat " +
                             std::to_string(exported().names[1] == "red" ? 1 : 0) + ": It's <b>wrong</b>\n")
      << flagged.err;
  expect_failure(as("red", {"flag", "1", "2", "--reason", "Again"}), 1, "flagged already");
  expect_failure(as("red", {"flag", "1", "9999", "--reason", "Later"}), 1, "no action 9999");
  stop(SIGKILL);
  start();

  EXPECT_THAT(found({"--dispute", "open"}), ElementsAre("1"));
  EXPECT_EQ(read_replay(as("referee", {"export", "1"}).out, "export"), exported());
  expect_failure(as("referee", {"rule", "1", "uphold", "--reason", "Unread"}), 2, "It's <b>wrong</b>");
  const Seat loser = opponent(exported().actions.back().action.seat.value());
  const Finished ruled = as(
      "referee", {"rule", "1", "award_match", "--winner", std::to_string(loser), "--reason", "Fair", "--settles", "1"});
  EXPECT_THAT(ruled.out, HasSubstr("seat " + std::to_string(loser) + " is now rated 1662.")) << ruled.err;
  EXPECT_THAT(found({"--dispute", "open"}), IsEmpty());
  EXPECT_THAT(found({"--dispute", "settled"}), ElementsAre("1"));
  EXPECT_THAT(as("blue", {"matches"}).out, HasSubstr("  seat " + std::to_string(loser) + "  "));

  const Finished verified = run({"cuelock", "verify", "-"}, as("blue", {"export", "1"}).out);
  EXPECT_EQ(verified.status, 0) << verified.out;
  EXPECT_THAT(verified.out, HasSubstr(" in seat " + std::to_string(loser) + ": Fair"));
  sql("UPDATE notes SET winner = 1 - winner");
  expect_failure(run({"cuelock", "verify", database}), 1, "note 1: digest");
}

TEST_F(Disputes, ARulingIsPreviewedAskedAboutOnATerminalAndReversed) {
  // One rack can be over in too few shots to move a rating in full.
  start({"--race-to", "5"});
  appoint("referee");
  play_a_match();
  const Replay played = exported();
  const std::optional<Seat> winner = summary_of(played).winner;
  expect_failure(as("referee", {"reverse", "1", "--reason", "Of what?"}), 1, "no ruling that changed anything");
  expect_failure(as("referee", {"rule", "1", "void"}), 2, "--reason is required");
  const Finished preview = as("referee", {"rule", "1", "void", "--preview"});
  EXPECT_THAT(preview.out, HasSubstr("The match is void, and nobody wins it.")) << preview.err;
  EXPECT_THAT(preview.out, HasSubstr("goes from 1662 to 1500."));

  const auto on_a_terminal = [&](const std::string& words, const std::string& answer) {
    return run({"script", "-qec", program("cuelock") + " " + words + " --home " + folder / "referee", "/dev/null"},
               answer);
  };
  const Finished declined = on_a_terminal("rule " + url + " 1 void --reason Unsure", "\n");
  expect_failure(declined, 1, "Nothing was changed.");
  EXPECT_THAT(declined.out, HasSubstr("Your reason is public"));
  EXPECT_EQ(exported(), played);
  EXPECT_EQ(on_a_terminal("rule " + url + " 1 void --reason Sure", "Yes\n").status, 0);
  EXPECT_EQ(summary_of(exported()).winner, std::nullopt);

  EXPECT_THAT(as("referee", {"reverse", "1", "--preview"}).out, HasSubstr("The match counts again"));
  const Finished reversed = on_a_terminal("reverse " + url + " 1 --reason Wrong --yes", "n\n");
  EXPECT_THAT(reversed.out, HasSubstr("is now rated 1662."));
  EXPECT_EQ(summary_of(exported()).winner, winner);
  expect_verified();
}

TEST_F(Disputes, ALiveMatchIsFlaggedPausedRestoredAndPlayedOut) {
  start({"--race-to", "4"});
  appoint("referee");
  Process red(bot("red", {"--pace", "0.2"}));
  Process blue(bot("blue", {"--pace", "0.2"}));
  red.await_lines(4);
  EXPECT_EQ(as("referee", {"rule", "1", "pause", "--reason", "Looking"}).status, 0);
  EXPECT_EQ(as("blue", {"flag", "1", "2", "--reason", "That break"}).status, 0);
  EXPECT_THAT(found({"--dispute", "open"}), ElementsAre("1"));
  EXPECT_EQ(as("referee", {"rule", "1", "restore", "--shot", "2", "--reason", "Break again.", "--settles", "1"}).status,
            0);
  const Finished told = red.wait();
  EXPECT_EQ(told.status + blue.wait().status, 0);
  EXPECT_THAT(told.out, HasSubstr("flag on action 2"));
  EXPECT_THAT(told.out, HasSubstr("The referee restores an earlier position: Break again.\n"));
  expect_verified();

  // This encoder keeps the caption, and fails.
  write(folder / "ffmpeg", "#!/bin/sh\n/bin/cp caption.ass ..");
  std::filesystem::permissions(folder / "ffmpeg", std::filesystem::perms::owner_all);
  run({"env", "PATH=" + folder.path().string(), program("cuelock"), "clip", url, "--home", folder / "red", "--match",
       "1", "--shot", "2", "--height", "360", "--output", folder / "break.mp4"});
  EXPECT_THAT(contents(folder / "caption.ass"), HasSubstr("A referee undid this shot"));
  expect_failure(run({"cuelock", "clip", database, "--shot", "2"}), 2, "--match is needed");
  expect_failure(run({"cuelock", "clip", database, "--match", "1", "--shot", "0"}), 2, "action 0 is not a shot");
}

TEST_F(Disputes, MatchesAreFoundByPlayerGameAndDayAndShownOnlyToThoseConcerned) {
  start({"--race-to", "1"});
  appoint("referee");
  play_a_match();
  Process third(bot("100%", {"--game", "9-ball"}));
  EXPECT_EQ(run(bot("red", {"--game", "9-ball"})).status, 0);

  EXPECT_THAT(found({"--player", "RED"}), ElementsAre("1", "2"));
  EXPECT_THAT(found({"--player", "%"}), ElementsAre("2"));
  EXPECT_THAT(found({"--player", sql("SELECT id FROM accounts WHERE name = 'blue'").substr(0, 8)}), ElementsAre("1"));
  EXPECT_THAT(found({"--player", "red", "--game", "9-ball", "--dispute", "none"}), ElementsAre("2"));
  const std::string day = lines(sql("SELECT DATE(started_ms / 1000, 'unixepoch') FROM matches")).front();
  EXPECT_THAT(found({"--since", day, "--until", day}), testing::Contains("1"));
  EXPECT_THAT(found({"--until", "2001-01-01"}), IsEmpty());
  EXPECT_THAT(found({"--since", "9999-12-31"}), IsEmpty());
  expect_failure(run({"cuelock", "matches", database, "--since", "01/02/2026"}), 2, "such as 2026-12-31");

  EXPECT_THAT(lines(as("blue", {"matches", "--json"}).out), ElementsAre(StartsWith(R"({"id":1,)")));
  expect_failure(as("stranger", {"matches"}), 1, "has not played here");
  EXPECT_EQ(as("blue", {"export", "2"}).status, 0) << "a ranked match is public";
  expect_failure(as("blue", {"rule", "1", "void", "--reason", "Mine"}), 1, "not made this key a referee");
  expect_failure(as("referee", {"flag", "1", "2", "--reason", "Not mine"}), 1, "no part in it");
  expect_failure(as("referee", {"rule", "1", "void", "--reason", " "}), 2, "--reason: it cannot be blank");
  EXPECT_EQ(sql("SELECT COUNT(*) FROM accounts"), "3\n");
}

TEST_F(Disputes, OnlyTheOwnerOfARunningServerAppointsReferees) {
  expect_failure(run({"cuelock", "admin", data, "referees"}), 2, "no server is running");
  start();
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(data + "/operator.sock").permissions(), perms::owner_read | perms::owner_write);
  appoint("a");
  appoint("b");
  EXPECT_EQ(run({"cuelock", "admin", data, "revoke", key_of("a")}).status, 0);
  expect_failure(run({"cuelock", "admin", data, "revoke", key_of("a")}), 1, "is not a referee");
  stop(SIGKILL);
  expect_failure(run({"cuelock", "admin", data, "referees"}), 2, "no server is running");
  start();
  EXPECT_EQ(run({"cuelock", "admin", data, "referees"}).out, key_of("b") + "\n");
}

}  // namespace
}  // namespace cuelock::test
