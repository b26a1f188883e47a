#include <chrono>
#include <csignal>
#include <list>

#include "tests/upgrade/club_fixture.hpp"

namespace cuelock::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr int stored_matches = 23;

class Upgrade : public ReleasedClub {
 protected:
  void expect_exported_as_signed(const std::string& source, int match) {
    const std::string id = std::to_string(match);
    std::vector<std::string> words{"export", source, id};
    if (source == url) words.insert(words.end(), {"--home", folder / "homes/desk"});
    Finished exported = cuelock(words);
    // Names are not signed, and a server tells the club's second Red apart.
    if (const std::size_t mark = exported.out.find(" #1107"); server && mark != std::string::npos)
      exported.out.erase(mark, 6);
    EXPECT_TRUE(exported.out == contents(folder / ("replays/" + id + ".json"))) << "match " << id << exported.err;
  }

  /// Returns the report. Today's rules judge a few of the released shots otherwise, so not all of a club can be
  /// checked.
  std::string expect_sound(const std::string& source, bool in_full = false) {
    const Finished verify = cuelock({"verify", source});
    EXPECT_EQ(verify.status, in_full && !next() ? 0 : 3) << verify.out << verify.err;
    return verify.out;
  }

  void play_out_the_swiss() {
    std::list<Process> players;
    for (int home = 0; const char* name : {"Zoë", "Łukasz", "Mei 美", "O'Neill"}) {
      players.emplace_back(command({"bot", url, "--name", name, "--home", folder / ("homes/" + std::to_string(home++)),
                                    "--tournament", "2", "--search", "least"}));
    }
    for (Process& player : players) {
      const Finished finished = player.wait();
      EXPECT_EQ(finished.status, 0) << finished.err;
    }
  }
};

TEST_P(Upgrade, ReadersOpenTheReleasedDatabaseWholeWithoutWritingToIt) {
  const std::string before = contents(file) + contents(file + "-wal");
  for (int match = 1; match <= stored_matches; ++match) expect_exported_as_signed(file, match);
  // The release's own list, with the one key that it lacked.
  std::vector<std::string> listed = lines(contents(folder / "matches.jsonl"));
  listed[12].insert(listed[12].find(R"("started":)"), R"("ending":"awarded",)");
  listed[13].insert(listed[13].find(R"("started":)"), R"("ending":"voided",)");
  EXPECT_EQ(lines(cuelock({"matches", file, "--json"}).out), listed);
  EXPECT_EQ(lines(cuelock({"matches", file, "--json", "--player", "łUKASZ"}).out),
            lines(cuelock({"matches", file, "--json", "--player", "Łukasz"}).out));
  EXPECT_THAT(expect_sound(file),
              HasSubstr(next() ? "0 verified, 0 failed, 23 of another" : "18 verified, 0 failed, 5 of"));
  EXPECT_TRUE(contents(file) + contents(file + "-wal") == before);
}

TEST_P(Upgrade, ReleasedReplaysVerifyAsFarAsTheyCanAndSayHowFar) {
  for (int match = 1; match <= stored_matches; ++match) {
    const bool judged_otherwise = match == 3 || match == 6 || match == 7 || match == 9 || match == 10;
    expect_sound(folder / ("replays/" + std::to_string(match) + ".json"), !judged_otherwise);
  }
  EXPECT_THAT(expect_sound(folder / "replays/24.json", true),
              HasSubstr(next() ? "checked: signatures and strokes; not checked: physics and rules\n"
                               : "checked: signatures, physics, rules and strokes\n"));
}

TEST_P(Upgrade, AReleasedReplayThatIsChangedStillFails) {
  const std::string replay = folder / "replays/2.json";
  const std::string whole = contents(replay);
  for (const auto& [from, to] : {std::pair(R"("seq":3,)", R"("seq":3,"venue":"next",)"),
                                 std::pair(R"("format":1,)", R"("format":1,"stroke_revision":2,)"),
                                 std::pair(R"("foul":false)", R"("foul":true)")}) {
    write(replay, std::string(whole).replace(whole.find(from), std::string_view(from).size(), to));
    EXPECT_THAT(cuelock({"verify", replay}).status, testing::AnyOf(1, 2)) << to;
  }
}

TEST_P(Upgrade, TheReleasedTableHasTheSameValues) {
  const Finished check = cuelock({"table", "check", folder / "table.toml"});
  EXPECT_EQ(check.status, 0) << check.err;
  EXPECT_THAT(check.out, HasSubstr("hash ced466fc3aefdace54a4a2a621562160"));
}

TEST_P(Upgrade, TheServerBacksUpMigratesAndServesEveryMatchAsSigned) {
  start();
  EXPECT_EQ(query(file, "PRAGMA user_version"), schema() + "\n");
  EXPECT_THAT(server->err(), HasSubstr(R"("event":"migrated")"));
  const std::string names = "SELECT name FROM accounts ORDER BY created_ms";
  std::string told_apart = query(data + "/backup-of-schema-1/cuelock.db", names);
  EXPECT_EQ(query(file, names), told_apart.insert(told_apart.rfind("Red") + 3, " #1107"));
  for (int match = 1; match <= stored_matches; ++match) {
    expect_exported_as_signed(data + "/backup-of-schema-1/cuelock.db", match);
    if (match >= 22) continue;  // The live ones have gained a note of the outage.
    expect_exported_as_signed(file, match);
    expect_exported_as_signed(url, match);
  }
}

TEST_P(Upgrade, ARefereeRulesOnAnOldMatchAndAPlayerFlagsAnother) {
  start();
  const Finished ruling = cuelock(
      {"rule", url, "2", "void", "--settles", "1", "--reason", "The flag is right.", "--home", folder / "homes/desk"});
  EXPECT_EQ(ruling.status, 0) << ruling.err;
  const Finished flag = cuelock({"flag", url, "7", "4", "--reason", "A push.", "--home", folder / "homes/0"});
  EXPECT_EQ(flag.status, 0) << flag.err;
  EXPECT_EQ(query(file, "SELECT COUNT(*) FROM ratings WHERE match_id = 2 AND correction > 0"), "2\n");
  EXPECT_THAT(expect_sound(file), testing::AllOf(HasSubstr("The flag is right."), HasSubstr("A push.")));
}

TEST_P(Upgrade, TheLiveMatchesAndTheSwissPlayToTheirEnd) {
  start();
  // A second restart must find the revision already noted.
  server->signal(SIGKILL);
  server->wait();
  start();
  play_out_the_swiss();
  EXPECT_EQ(query(file, "SELECT status FROM seals WHERE match_id IN (22, 23)"), "finished\nfinished\n");
  EXPECT_EQ(query(file, "SELECT status FROM tournaments WHERE id = 2"), "finished\n");
  EXPECT_EQ(query(file, "SELECT DISTINCT state FROM fixtures WHERE tournament = 2"), "played\n");
  EXPECT_EQ(query(file, "SELECT COUNT(*) FROM notes WHERE kind = 'desync'"), "0\n");
  EXPECT_EQ(query(file, "SELECT match_id, seq FROM notes WHERE kind = 'revision' ORDER BY 1"), "22|6\n23|6\n");
  const std::string report = expect_sound(file);
  EXPECT_THAT(report, HasSubstr("match 24: verified"));
  if (next()) {
    EXPECT_THAT(report, testing::ContainsRegex("checked: signatures, physics \\([0-9]+ of [0-9]+ shots\\) and rules"));
  }
}

TEST_P(Upgrade, ARefereeRestoresAPositionFromBeforeTheUpgrade) {
  start();
  const std::string shot = lines(query(file, "SELECT MAX(seq) FROM actions WHERE match_id = 22 AND kind = 'shoot'"))[0];
  const Finished ruling =
      cuelock({"rule", url, "22", "restore", "--shot", shot, "--reason", "Again.", "--home", folder / "homes/desk"});
  EXPECT_EQ(ruling.status, 0) << ruling.err;
  play_out_the_swiss();
  expect_sound(file);
}

TEST_P(Upgrade, TheReleasedPythonBotPlaysUnchanged) {
  start();
  Process ours(
      command({"bot", url, "--name", "Blue", "--home", folder / "blue", "--game", "9-ball", "--search", "least"}));
  const Finished theirs = run({"/usr/bin/python3", data_file("released/a477817/third_party_bot.py"), url});
  EXPECT_EQ(theirs.status, 0) << theirs.err;
  EXPECT_EQ(ours.wait().status, 0);
  EXPECT_EQ(theirs.out, query(file, "SELECT actions_digest FROM seals WHERE match_id = 24"));
  EXPECT_THAT(expect_sound(file), HasSubstr("match 24: verified"));
}

TEST_P(Upgrade, AReleasedBackupIsRestoredAndTakesTheTracesThatAPlayerStillOwes) {
  EXPECT_EQ(cuelock({"admin", data, "restore", folder / "backup"}).status, 0);
  EXPECT_EQ(query(file, "PRAGMA user_version"), "1\n");
  expect_exported_as_signed(file, 24);
  EXPECT_THAT(expect_sound(file), HasSubstr("never arrived"));
  start();
  const Process player(command({"bot", url, "--name", "Headset", "--home", folder / "homes/headset"}));
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (query(file, "SELECT COUNT(*) FROM traces") != "8\n") ASSERT_LT(std::chrono::steady_clock::now(), give_up);
  EXPECT_THAT(expect_sound(file),
              testing::AllOf(HasSubstr("8 stroke traces verified"), Not(HasSubstr("never arrived"))));
}

TEST_P(Upgrade, TakingABackupLeavesTheSchemaAsItWas) {
  EXPECT_EQ(cuelock({"admin", data, "backup", folder / "copy"}).status, 0);
  EXPECT_EQ(query(file, "PRAGMA user_version"), "1\n");
  expect_exported_as_signed(folder / "copy/cuelock.db", stored_matches);
}

INSTANTIATE_TEST_SUITE_P(FromTheFirstRelease, Upgrade, testing::Values(Build::today, Build::next),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace cuelock::test
