#include <csignal>
#include <filesystem>
#include <thread>

#include "tests/e2e/live_server.hpp"
#include "tests/e2e/program_player.hpp"

namespace cuelock::test {
namespace {

using testing::Not;

class FairPlay : public LiveServer {
 protected:
  Finished as(const std::string& who, std::vector<std::string> command) {
    command.insert(command.begin() + 1, url);
    command.insert(command.begin(), "cuelock");
    command.insert(command.end(), {"--home", folder / who});
    return run(command);
  }

  /// What a referee is told, which the database itself must give too.
  std::string suspects(std::vector<std::string> arguments = {}) {
    arguments.insert(arguments.begin(), "suspects");
    const Finished remote = as("referee", arguments);
    EXPECT_EQ(remote.status, 0) << remote.err;
    arguments.insert(arguments.begin() + 1, database);
    arguments.insert(arguments.begin(), "cuelock");
    EXPECT_EQ(remote.out, run(arguments).out);
    return remote.out;
  }
};

TEST_F(FairPlay, AProgramThatSaysVrAndSendsNoTracesIsQueuedReportedAndDismissed) {
  start();
  const std::string key = lines(run({"cuelock", "key", "--home", folder / "referee"}).out).at(0);
  ASSERT_EQ(run({"cuelock", "admin", data, "grant", key}).status, 0);
  {
    ProgramPlayer red(url, folder / "red", "red", InputKind::vr);
    ProgramPlayer blue(url, folder / "blue", "blue", InputKind::desktop);
    play_ranked_shots(red, blue, 50);
  }
  stop(SIGKILL);
  start();
  while (sql("SELECT COUNT(*) FROM cases WHERE unassessed = 0") != "2\n")
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
  EXPECT_THAT(suspects(), testing::ContainsRegex("red +Flagged: "));
  EXPECT_THAT(suspects({"--json"}), HasSubstr(R"("name":"red")"));
  expect_failure(as("blue", {"suspects"}), 1, "not made this key a referee");

  EXPECT_THAT(as("blue", {"report", "1", "--reason", "It's <b>too</b> good"}).out, HasSubstr("reached the referees"));
  expect_failure(as("blue", {"report", "1", "--reason", "Again"}), 1, "already");
  const std::string evidence = suspects({"RED", "--plots", folder / "plots"});
  for (const char* part : {"(against the player)", "trace", "from blue: It's <b>too</b> good", "--seen 2"})
    EXPECT_THAT(evidence, HasSubstr(part));
  EXPECT_EQ(std::filesystem::directory_iterator(folder / "plots")->path().extension(), ".svg");

  expect_failure(run({"cuelock", "suspects", database, "nobody"}), 2, "no player has the name");
  expect_failure(run({"cuelock", "suspects", database, "red", "--dismiss", "No", "--seen", "2"}), 2, "only a server");
  expect_failure(as("referee", {"suspects", "red", "--dismiss", "A broken tracker", "--seen", "1"}), 1, "has changed");
  EXPECT_EQ(as("referee", {"suspects", "red", "--dismiss", "A broken tracker", "--seen", "2"}).status, 0);
  EXPECT_THAT(suspects(), Not(HasSubstr("red")));
  EXPECT_THAT(suspects({"red"}), HasSubstr(key + ": A broken tracker"));
  EXPECT_EQ(stop(SIGTERM).status, 0);
  expect_verified();
}

}  // namespace
}  // namespace cuelock::test
