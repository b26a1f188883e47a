#include <csignal>
#include <deque>
#include <filesystem>
#include <fstream>

#include "tests/e2e/tournament_desk.hpp"

namespace cuelock::test {
namespace {

using namespace database;

using Tournaments = TournamentDesk;

TEST_F(Tournaments, TwentyThreeBotsPlayADoubleEliminationThroughARestartANoShowAndAnOverturnedResult) {
  start();
  appoint();
  EXPECT_EQ(organise("create", {"--name", "Bot Open", "--game", "9-ball", "--format", "double-elimination", "--races",
                                "1", "--final", "2", "--grace", "12"}),
            "1\n");
  std::deque<Process> bots;
  for (int number = 1; number <= 23; ++number) {
    bots.emplace_back(bot("Bot " + std::to_string(number), {"--tournament", "1", "--json"}));
  }
  await([](const Tournament& now) { return std::ranges::count(now.entrants, true, &Entrant::checked_in) == 23; });
  bots.pop_back();
  organise("start", {"1"});

  await([](const Tournament& now) { return count(now, FixtureState::played) >= 3; });
  stop(SIGKILL);
  start();

  constexpr int second_round = 16 + 8;  // After the first rounds of both sides.
  // A first-round result is overturned once its winner has played again.
  const auto has_a_sequel = [](const Tournament& now, const Fixture& fixture) {
    return fixture.section == Section::main && fixture.round == 1 && fixture.state == FixtureState::played &&
           now.fixtures[second_round + fixture.number / 2].state == FixtureState::played;
  };
  const Tournament midway = await([&](const Tournament& now) {
    return std::ranges::any_of(now.fixtures, [&](const Fixture& fixture) { return has_a_sequel(now, fixture); });
  });
  const Fixture wrong =
      *std::ranges::find_if(midway.fixtures, [&](const Fixture& fixture) { return has_a_sequel(midway, fixture); });
  const Fixture sequel = midway.fixtures[second_round + wrong.number / 2];
  const Seat loser = opponent(wrong.winner.value());
  ASSERT_EQ(run({"cuelock", "rule", url, std::to_string(wrong.match.value()), "award_match", "--winner",
                 std::to_string(loser), "--reason", "A foul was missed", "--home", desk})
                .status,
            0);

  const Tournament end = await([](const Tournament& now) { return now.head.status == TournamentStatus::finished; });
  for (Process& player : bots) EXPECT_EQ(player.wait().status, 0) << player.err();
  EXPECT_THAT(end.fixtures[sequel.number].entrants, testing::Contains(wrong.entrants[loser]));
  EXPECT_EQ(summary_of(exported(sequel.match.value())).status, MatchStatus::aborted);
  EXPECT_EQ(count(end, FixtureState::walkover), 2);
  for (const Standing& row : standings(end)) {
    EXPECT_EQ(row.losses == 2, row.place > 1);
    if (end.entrants[row.entrant].player.name == "Bot 23") {
      EXPECT_EQ(row.racks_won + row.racks_lost + row.wins, 0);
    }
  }
  expect_verified();

  const std::string out = folder / "export";
  EXPECT_THAT(organise("export", {"1", out}), HasSubstr(std::to_string(count(end, FixtureState::played)) + " replays"));
  EXPECT_EQ(run({"cuelock", "verify", out + "/match-" + std::to_string(wrong.match.value()) + ".json"}).status, 0);
  EXPECT_EQ(lines(run({"cat", out + "/standings.csv"}).out).size(), 24);
}

TEST_F(Tournaments, AnImportedListEntersPlayersByName) {
  start({"--race-to", "1"});
  appoint();
  play_a_match();
  organise("create", {"--name", "Pairs", "--game", "8-ball", "--no-sign-up"});
  std::ofstream(folder / "list.csv") << "Club;Name\r\nNorth;RED\r\nSouth;Blue\r\n";
  EXPECT_THAT(organise("enter", {"1", "--list", folder / "list.csv"}), HasSubstr("2 entered, open, 0 checked in"));
  expect_failure(run({"cuelock", "tournament", "start", url, "1", "--home", desk}), 1, "must have checked in");
  EXPECT_THAT(organise("check-in", {"1", "--all"}), HasSubstr("2 checked in"));
  organise("start", {"1"});
  await([](const Tournament& now) { return now.fixtures.at(0).stalled(); });
  EXPECT_THAT(organise("show", {"1"}), HasSubstr("Stalled: waiting for both"));

  organise("export", {"1", folder / "out"});
  organise("export", {"1", folder / "out"});
  organise("create", {"--name", "Other", "--game", "8-ball"});
  expect_failure(run({"cuelock", "tournament", "export", url, "2", folder / "out", "--home", desk}), 2,
                 "holds another tournament");
}

TEST_F(Tournaments, ABackupMadeInMidMatchIsRestoredAndItsPlayersStartAnother) {
  start({"--race-to", "1"});
  play_a_match();
  const std::string copy = folder / "copy";
  {
    Process red(bot("red", {"--pace", "0.3", "--json"}));
    const Process blue(bot("blue", {"--pace", "0.3", "--json"}));
    red.await_lines(2);
    ASSERT_EQ(admin({"backup", copy}).status, 0);
  }
  EXPECT_EQ(std::filesystem::status(copy).permissions(), std::filesystem::perms::owner_all);
  expect_failure(admin({"backup", copy}), 2, "there already");
  expect_failure(admin({"restore", copy}), 2, "Stop it first");
  EXPECT_THAT(admin({"audit"}).out, HasSubstr("backup \"copy\": the backup has been made"));
  stop(SIGKILL);
  std::ofstream(database) << "ruined";
  std::filesystem::remove(data + "/server.key");

  expect_failure(admin({"restore", folder / "nowhere"}), 2, "cannot read");
  EXPECT_THAT(admin({"restore", copy}).out, HasSubstr("restored as far as match 2"));
  start({"--race-to", "1"});
  play_a_match();
  EXPECT_EQ(exported(2).seal.status, MatchStatus::live);
  EXPECT_EQ(sql("SELECT COUNT(*) FROM ratings"), "4\n");
  EXPECT_THAT(admin({"audit"}).out, HasSubstr("restore \"copy\""));
  expect_verified();
}

}  // namespace
}  // namespace cuelock::test
