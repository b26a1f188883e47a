#include <csignal>

#include <unistd.h>

#include "database/migrations/migrations.hpp"
#include "record/match_recorder.hpp"
#include "sim/formats/table_file.hpp"
#include "tests/e2e/live_server.hpp"
#include "tests/support/data_files.hpp"

namespace cuelock::test {
namespace {

using namespace record;

namespace fs = std::filesystem;

class Storage : public LiveServer {
 protected:
  void store_a_match(int signal = SIGTERM) {
    start({"--race-to", "1"});
    play_a_match();
    stop(signal);
  }

  Finished try_server() const { return run({"cuelock-server", "--data", data, "--listen", "127.0.0.1:0"}); }

  void expect_refused_untouched(const std::string& cause) const {
    const auto state = [&] { return std::pair(contents(database), fs::exists(data + "/server.key")); };
    const auto before = state();
    expect_failure(try_server(), 2, cause);
    EXPECT_TRUE(state() == before);
  }
};

TEST_F(Storage, AnOperatorReadsTheSixNumbersAndTheHashWhileTheServerRuns) {
  start({"--race-to", "1"});
  play_a_match();
  const Entry entry = exported().actions.at(2);
  const Shot shot = std::get<act::Shoot>(entry.action.body).shot;
  std::string row;
  for (const int number : {shot.direction, shot.speed, shot.side, shot.vertical, shot.elevation, shot.squirt}) {
    row += std::to_string(number) + "|";
  }
  EXPECT_EQ(sql("SELECT direction, speed, side, vertical, elevation, squirt, hash FROM actions WHERE seq = 2"),
            row + hex(entry.outcome.hash) + "\n");
  EXPECT_EQ(sql("PRAGMA user_version; PRAGMA journal_mode"), std::to_string(database::schema_version()) + "\nwal\n");
}

TEST_F(Storage, ASecondServerOnTheFolderOrThePortIsRefused) {
  start();
  expect_failure(try_server(), 2, "another server is already using this folder");
  expect_failure(run({"cuelock-server", "--data", folder / "other", "--listen", url}), 2, "cannot listen");
  play_a_match();
}

TEST_F(Storage, ANewerDatabaseIsRefusedUntouched) {
  store_a_match();
  sql("PRAGMA user_version = " + std::to_string(database::schema_version() + 1));
  expect_refused_untouched("a newer Cuelock made it");
  expect_failure(run({"cuelock", "matches", database}), 2, "a newer Cuelock made it");
}

TEST_F(Storage, ADamagedDatabaseIsRefusedUntouched) {
  store_a_match();
  const std::string whole = contents(database);
  write(database, std::string(whole).replace(whole.size() - 8192, 8192, 8192, 'x'));
  expect_refused_untouched("damaged");
  expect_failure(run({"cuelock", "verify", database}), 2, "damaged");
  write(database, whole.substr(0, whole.size() / 2));
  expect_refused_untouched("damaged");
}

TEST_F(Storage, AFileThatIsNotOursIsRefusedUntouched) {
  fs::create_directories(data);
  sql("CREATE TABLE recipes (name)");
  expect_refused_untouched("not a Cuelock database");
  for (const std::string& text : {std::string(), std::string(5000, 'x')}) {
    write(database, text);
    expect_refused_untouched("not a Cuelock database");
    expect_failure(run({"cuelock", "export", database, "1"}), 2, "not a Cuelock database");
  }
}

TEST_F(Storage, ALostOrWrongServerKeyIsRefused) {
  store_a_match();
  EXPECT_EQ(fs::status(data + "/server.key").permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(fs::status(data + "/tls.pem").permissions(), fs::perms::owner_read | fs::perms::owner_write);
  fs::remove(data + "/server.key");
  expect_refused_untouched("Restore it from a backup");
  write(data + "/server.key", std::string(64, '1'));
  expect_refused_untouched("not this server's");
}

TEST_F(Storage, ALiveMatchThatDoesNotVerifyIsNotResumed) {
  start();
  Process red(bot("red", {"--pace", "50"}));
  Process(bot("blue", {"--pace", "50"})).await_lines(3);
  stop(SIGTERM);
  sql("UPDATE actions SET x_um = x_um - 1");
  expect_refused_untouched("live match 1 is damaged: action 1: digest");
}

TEST_F(Storage, AReaderWhoCannotWriteTheFolderSeesEverythingAfterAStopOrACrash) {
  fs::copy_file(program("cuelock"), folder / "reader");
  fs::permissions(folder.path(), fs::perms::others_exec, fs::perm_options::add);
  std::vector<std::string> command{folder / "reader", "matches", database, "--json"};
  if (geteuid() == 0) command.insert(command.begin(), {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
  std::size_t stored = 0;
  for (const int signal : {SIGTERM, SIGKILL}) {
    store_a_match(signal);
    const std::string before = contents(database) + contents(database + "-wal");
    // As an operator would share the database with the reader's group.
    for (const std::string& path : {data, database, database + "-wal", database + "-shm"}) {
      if (geteuid() == 0) {
        ASSERT_EQ(chown(path.c_str(), 0, 65534), 0);
      }
      fs::permissions(path, fs::perms{path == data ? 0750U : 0640U});
    }
    fs::permissions(data, fs::perms::owner_write, fs::perm_options::remove);
    const Finished listed = run(command);
    fs::permissions(data, fs::perms::owner_write, fs::perm_options::add);
    EXPECT_EQ(lines(listed.out).size(), ++stored) << listed.err;
    expect_verified();
    EXPECT_TRUE(contents(database) + contents(database + "-wal") == before);
  }
}

TEST_F(Storage, VerifyNamesWhatWasChangedInTheDatabase) {
  store_a_match();
  const std::string whole = contents(database);
  const std::vector<std::pair<std::string, std::string>> changes{
      {"UPDATE actions SET speed = speed + 1 WHERE seq = 2", "action 2: signature"},
      {"UPDATE actions SET speed = speed + 4294967296 WHERE seq = 2", "action 2: shot.speed: expected a whole number"},
      {"UPDATE actions SET hash = '" + std::string(32, '0') + "' WHERE seq = 2", "action 2: hash: recorded as 0000"},
      {"UPDATE actions SET moved = 'oops' WHERE seq = 2", "action 2: moved: expected an object"},
      {"DELETE FROM actions WHERE seq = 1", "action 1: seq"},
      {"DELETE FROM actions WHERE seq > 2", "action 3: missing"},
      {"UPDATE matches SET race_to = 2", "header:"},
      {"UPDATE seals SET status = 'aborted'", "seal: signature"},
      {"DELETE FROM seals", "seal: missing"},
      {"DELETE FROM matches", "header: missing"}};
  for (const auto& [change, place] : changes) {
    write(database, whole);
    sql(change);
    const Finished verify = run({"cuelock", "verify", database});
    expect_failure(verify, 1, "match 1: FAILED: ");
    EXPECT_THAT(verify.out, HasSubstr(place));
  }
}

TEST_F(Storage, OneDamagedMatchHidesNoOtherAndNumbersAreDecimal) {
  start({"--race-to", "1", "--shot-clock", "060"});
  for (int match = 0; match < 2; ++match) play_a_match();
  EXPECT_EQ(exported().header.options.shot_clock_s, 60);
  sql("DELETE FROM seals WHERE match_id = 1");
  const Finished listed = run({"cuelock", "matches", database, "--json"});
  expect_failure(listed, 2, "match 1: seal: missing");
  EXPECT_THAT(listed.out, testing::StartsWith(R"({"id":2,)"));
  EXPECT_THAT(run({"cuelock", "verify", database}).out, HasSubstr("match 2: verified"));
}

TEST_F(Storage, ABackupIsRestoredAsTheManualSaysAndPlayersGoOnFromIt) {
  const std::string backup = folder / "backup.db";
  start({"--race-to", "4"});
  Process red(bot("red", {"--pace", "0.05"}));
  Process blue(bot("blue", {"--pace", "0.05"}));
  red.await_lines(3);
  EXPECT_EQ(run({"sqlite3", "-readonly", database, "VACUUM INTO '" + backup + "'"}).status, 0);
  red.await_lines(lines(red.out()).size() + 4);
  stop(SIGKILL);
  EXPECT_EQ(run({"cuelock", "verify", backup}).status, 0);
  EXPECT_FALSE(fs::exists(backup + "-wal"));
  sql(".restore " + backup);
  start();
  const Finished finished = red.wait();
  EXPECT_EQ(finished.status + blue.wait().status, 0) << finished.err << blue.err();
  EXPECT_THAT(finished.err, HasSubstr("The server has lost actions"));
  EXPECT_EQ(sql("SELECT COUNT(*) FROM actions WHERE kind IN ('timeout', 'abort')"), "0\n");
  expect_verified();
}

TEST_F(Storage, AnExportVerifiesWithItsServersKeyAndFailsWhenChanged) {
  store_a_match();
  const std::string file = folder / "match.json";
  const Replay replay = exported();
  write(file, replay_text(replay));
  EXPECT_EQ(run({"cuelock", "verify", file, "--server-key", hex(replay.header.server_key)}).status, 0);
  expect_failure(run({"cuelock", "verify", file, "--server-key", std::string(64, '0')}), 1, "server_key");
  expect_failure(run({"cuelock", "verify", database, "--server-key", std::string(64, '0')}), 1, "server_key");
  const Finished reformatted = run({"/usr/bin/python3", "-m", "json.tool", "--sort-keys", file});
  EXPECT_EQ(run({"cuelock", "verify", "-"}, reformatted.out).status, 0);

  const auto verify_after = [&](const std::function<void(std::vector<Entry>&)>& change) {
    Replay changed = replay;
    change(changed.actions);
    write(file, replay_text(changed));
    return run({"cuelock", "verify", file});
  };
  expect_failure(verify_after([](auto& log) { ++std::get<act::Shoot>(log[2].action.body).shot.side; }), 1,
                 "action 2: signature");
  expect_failure(verify_after([](auto& log) { log.erase(log.begin() + 1); }), 1, "action 1: seq");
  expect_failure(verify_after([](auto& log) { std::swap(log[1], log[2]); }), 1, "action 1: seq");
  expect_failure(verify_after([](auto& log) { log.resize(3); }), 1, "action 3: missing");
  write(file, "{\n\"header\": 7}");
  expect_failure(run({"cuelock", "verify", file}), 2, file + ":2: header: expected an object");
  expect_failure(run({"cuelock", "export", database, "2"}), 2, "there is no match 2");
}

TEST(Commands, SelfplayKeepsItsTablesLook) {
  const Finished played = run({"cuelock", "selfplay", "--game", "six-red", "--seed", "1", "--search", "least"});
  EXPECT_EQ(look_of(read_replay(played.out, "selfplay").header), preset_design("snooker-12ft").look);
}

TEST(Commands, SelfplayVerifiesAndAnotherRevisionHasAStatusOfItsOwn) {
  const Finished played =
      run({"cuelock", "selfplay", "--game", "9-ball", "--seed", "3", "--players", "tactician,club"});
  EXPECT_EQ(run({"cuelock", "verify", "-"}, played.out).status, 0);

  const SigningKey key(KeySeed{});
  Replay old = read_replay(played.out, "selfplay");
  MatchRecorder recorder(
      {.physics_revision = 0, .game = "9-ball", .players = old.header.players, .server_key = key.public_key()},
      *start_match(old.header), key);
  old = {recorder.chain().header(), old.names, {recorder.record({0, act::Rack{}}, 0).entry}, {}, recorder.seal(0)};
  expect_failure(run({"cuelock", "verify", "-"}, replay_text(old)), 3, "recorded under physics revision 0");
}

TEST(Commands, BadArgumentsGiveStatusTwoAndTheCause) {
  const ScratchFolder folder;
  const std::string home = folder / "home";
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"cuelock", "selfplay", "--game", "darts", "--seed", "1"}, "the games are 8-ball, 9-ball"},
      {{"cuelock", "selfplay", "--game", "8-ball", "--seed", "x"}, "--seed"},
      {{"cuelock", "selfplay", "--game", "8-ball", "--seed", "1", "--players", "a,b"}, "the bots are"},
      {{"cuelock", "bot", "http://127.0.0.1:1", "--name", "a", "--home", home}, "only wss://"},
      {{"cuelock", "bot", "wss://127.0.0.1:1", "--name", " ", "--home", home}, "blank"},
      {{"cuelock", "matches", folder / "none.db"}, "No such file"},
      {{"cuelock", "verify", folder.path()}, "Is a directory"},
      {{"cuelock-server"}, "--data is required"},
      {{"cuelock-server", "--data", home, "--race-to", "0"}, "a race must be"}};
  for (const auto& [command, cause] : cases) expect_failure(run(command), 2, cause);
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

}  // namespace
}  // namespace cuelock::test
