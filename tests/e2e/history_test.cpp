#include <csignal>
#include <thread>

#include "tests/e2e/live_server.hpp"
#include "tests/support/data_files.hpp"

namespace cuelock::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::Not;

class History : public LiveServer {
 protected:
  const std::string backup = folder / "backup";

  Finished admin(std::vector<std::string> words) const {
    words.insert(words.begin(), {"cuelock", "admin", data});
    return run(words);
  }
  void await(const std::string& query) const {
    while (sql(query) != "1\n") std::this_thread::sleep_for(20ms);
  }
  /// Leaves match 1 live, with both its players gone.
  void leave_a_live_match() {
    const Process red(bot("red", {"--pace", "0.3"}));
    const Process blue(bot("blue", {"--pace", "0.3"}));
    await("SELECT COUNT(*) > 3 FROM actions");
  }
  /// The backup has match 1 live. After it, that match ends, another is played, and red is banned.
  void play_past_a_backup() {
    start({"--race-to", "1"});
    leave_a_live_match();
    ASSERT_EQ(admin({"backup", backup}).status, 0);
    play_a_match();
    play_a_match();
    ASSERT_EQ(admin({"ban", "red", "Abuse"}).status, 0);
    stop(SIGTERM);
  }
  void expect_history_goes_on_from_the_backup() {
    start({"--race-to", "1"});
    const std::string actions = sql("SELECT COUNT(*) FROM actions WHERE match_id = 1");
    Process green(bot("green"));
    EXPECT_EQ(run(bot("blue")).status, 0);
    EXPECT_EQ(green.wait().status, 0);
    EXPECT_EQ(sql("SELECT COUNT(*), MAX(id) > 1000000 FROM matches"), "2|1\n");
    EXPECT_EQ(sql("SELECT COUNT(*) FROM actions WHERE match_id = 1"), actions);
    expect_verified();
  }
  std::string health() const {
    return run({"curl", "--silent", "--insecure", "--noproxy", "*", "https" + url.substr(3) + "/healthz"}).out;
  }
};

TEST_F(History, VerifyFindsAnEditedRatingAndAMissingMatch) {
  start({"--race-to", "1"});
  for (int match = 0; match < 3; ++match) play_a_match();
  stop(SIGTERM);
  expect_verified();
  const auto without_match = [](const std::string& id) {
    std::string statements = "DELETE FROM matches WHERE id = " + id;
    for (const char* table : {"actions", "seals", "ratings"})
      statements.append("; DELETE FROM ").append(table).append(" WHERE match_id = ").append(id);
    return statements;
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"UPDATE ratings SET rating = rating + 1 WHERE id = 6", "ratings: FAILED: row 6"},
      {"UPDATE ratings SET deviation = 50 WHERE id = 1", "ratings: FAILED: row 1"},
      {"DELETE FROM ratings WHERE match_id = 3", "never rated"},
      {"UPDATE ladder SET rating_id = rating_id - 2", "ladder"},
      {"UPDATE ladder SET established_opponents = 3", "ladder"},
      {without_match("2"), "match 2 is missing"},
      {without_match("3"), "match 3 is missing"},
      {without_match("3") + "; UPDATE server SET last_match = 2", "not the one that the server signed"}};
  const std::string copy = folder / "copy.db";
  for (const auto& [edit, cause] : cases) {
    std::filesystem::remove(copy);
    sql("VACUUM INTO '" + copy + "'");
    ASSERT_EQ(run({"sqlite3", copy, edit}).err, "");
    expect_failure(run({"cuelock", "verify", copy}), 1, cause);
  }
}

TEST_F(History, ARestoreDiscardsNewerHistoryOnlyWhenToldToAndKeepsItsBans) {
  play_past_a_backup();
  expect_failure(admin({"restore", backup}), 2, "--discard-newer");
  EXPECT_EQ(sql("SELECT COUNT(*) FROM matches"), "2\n");
  EXPECT_EQ(admin({"restore", backup, "--discard-newer"}).status, 0);
  expect_history_goes_on_from_the_backup();
  EXPECT_THAT(run(bot("red")).err, HasSubstr("banned"));
}

TEST_F(History, AfterARealLossNoIdIsUsedTwiceAndNoResultIsPlayedAgain) {
  play_past_a_backup();
  std::filesystem::remove_all(data);
  EXPECT_THAT(admin({"restore", backup}).out, HasSubstr("Give those commands again"));
  expect_history_goes_on_from_the_backup();
}

TEST_F(History, ABackupThatIsCopiedIntoPlaceCountsAsALossToo) {
  play_past_a_backup();
  std::filesystem::remove_all(data);
  std::filesystem::copy(backup, data);
  expect_history_goes_on_from_the_backup();
}

TEST_F(History, AnAnonymisedNameIsInNoneOfTheDatabasesFiles) {
  start({"--race-to", "1"});
  Process named(bot("Quizzical"));
  EXPECT_EQ(run(bot("blue")).status, 0);
  named.wait();
  ASSERT_EQ(run({"cuelock", "report", url, "1", "--home", folder / "blue", "--reason", "Quizzical cheats"}).status, 0);
  ASSERT_EQ(admin({"anonymise", "Quizzical"}).status, 0);
  await("SELECT erasure IS NULL FROM server");
  stop(SIGKILL);
  for (const char* suffix : {"", "-wal"})
    EXPECT_EQ(contents(database + suffix).find("uizzical"), std::string::npos) << suffix;
}

TEST_F(History, ALockedDatabaseShowsInTheHealthAndTheServerWaitsForIt) {
  start({"--race-to", "1"});
  std::optional<Process> lock(
      std::in_place,
      std::vector<std::string>{"sqlite3", database, ".timeout 9000", "BEGIN IMMEDIATE", ".shell echo held",
                               "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT MAX(i) FROM n"});
  lock->await_lines(1);
  Process red(bot("red"));
  Process blue(bot("blue"));
  while (health() == "ok\n") std::this_thread::sleep_for(100ms);
  EXPECT_THAT(health(), HasSubstr("not taking writes"));
  lock.reset();
  EXPECT_EQ(red.wait().status, 0);
  EXPECT_EQ(blue.wait().status, 0);
  EXPECT_EQ(health(), "ok\n");
  expect_verified();
}

TEST_F(History, AReaderThatHoldsTheLogBackIsReportedAndStopsNewMatches) {
  write(folder / "server.toml", "limits.wal_backlog_mib = 1");
  start({"--race-to", "1", "--config", folder / "server.toml"});
  std::optional<Process> reader(
      std::in_place,
      std::vector<std::string>{"sqlite3", database, "BEGIN", "SELECT * FROM server WHERE 0", ".shell echo held",
                               "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT MAX(i) FROM n"});
  reader->await_lines(1);
  const Process red(bot("red", {"--forever"}));
  const Process blue(bot("blue", {"--forever"}));
  server->await_in_err("wal_backlog");
  while (health() == "ok\n") std::this_thread::sleep_for(100ms);
  EXPECT_THAT(health(), HasSubstr("no match starts"));
  reader.reset();
  server->await_in_err("wal_cleared");
  EXPECT_EQ(health(), "ok\n");
}

TEST_F(History, ADrainOutlastsACrashAndDoesNotWaitForEver) {
  start({"--race-to", "25"});
  leave_a_live_match();
  ASSERT_EQ(admin({"drain"}).status, 0);
  stop(SIGKILL);
  start();
  EXPECT_THAT(admin({"status"}).out, AllOf(HasSubstr("live matches: 1"), HasSubstr("draining")));
  ASSERT_EQ(admin({"drain", "0"}).status, 0);
  EXPECT_EQ(server->wait().status, 0);
  start();
  EXPECT_THAT(admin({"status"}).out, AllOf(HasSubstr("live matches: 1"), Not(HasSubstr("draining"))));
}

}  // namespace
}  // namespace cuelock::test
