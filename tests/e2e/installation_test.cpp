#include <csignal>

#include <sys/stat.h>

#include "tests/e2e/live_server.hpp"
#include "tests/support/data_files.hpp"

namespace cuelock::test {
namespace {

namespace fs = std::filesystem;

/// With a umask that hides nothing.
class Installation : public LiveServer {
 protected:
  ~Installation() override { umask(earlier_umask_); }

  /// All that is in a folder, and the folder itself, that more than its owner has access to.
  static std::vector<fs::path> shared_in(const fs::path& top) {
    std::vector<fs::path> paths(fs::recursive_directory_iterator(top), {});
    EXPECT_GE(paths.size(), 3);
    paths.push_back(top);
    std::erase_if(paths, [](const fs::path& path) {
      return (fs::status(path).permissions() & ~fs::perms::owner_all & fs::perms::all) == fs::perms::none;
    });
    return paths;
  }

 private:
  mode_t earlier_umask_ = umask(0);
};

TEST_F(Installation, TheDataFolderItsBackupAndItsRestoredCopyAreForTheirOwnerAlone) {
  start();
  ASSERT_TRUE(fs::exists(database + "-wal") && fs::exists(database + "-shm"));
  EXPECT_THAT(shared_in(data), testing::IsEmpty());
  ASSERT_EQ(run({"cuelock", "admin", data, "backup", folder / "copy"}).status, 0);
  EXPECT_THAT(shared_in(folder / "copy"), testing::IsEmpty());
  const Finished restored = run({"cuelock", "admin", folder / "new", "restore", folder / "copy"});
  ASSERT_EQ(restored.status, 0) << restored.err;
  EXPECT_THAT(shared_in(folder / "new"), testing::IsEmpty());
}

TEST_F(Installation, AStartClosesFilesThatAnyoneCouldReadButNotThoseSharedWithAGroup) {
  start();
  stop(SIGKILL);
  write(data + "/notes.txt", "The operator's own.");
  for (const char* suffix : {"", "-wal", "-shm"}) fs::permissions(database + suffix, fs::perms{0644});
  fs::permissions(data + "/tls.pem", fs::perms{0640});
  start();
  EXPECT_THAT(shared_in(data), testing::UnorderedElementsAre(data + "/notes.txt", data + "/tls.pem"));
}

TEST_F(Installation, OnlyACauseThatMayPassGivesTheStatusThatTheUnitRestartsAfter) {
  const std::string unit = contents(data_file("../../packaging/cuelock-server.service"));
  EXPECT_THAT(unit, HasSubstr("\nRestartPreventExitStatus=2\n"));
  write(folder / "server.toml", "lisen = 1");
  expect_failure(run({"cuelock-server", "--config", folder / "server.toml"}), 2, "lisen");
  expect_failure(run({"cuelock-server", "--data", folder / "server.toml/data"}), 2, "cannot make this folder");

  // The key fits in this much, and the database does not.
  expect_failure(run({"prlimit", "--fsize=2000", program("cuelock-server"), "--data", data, "--listen", url}), 1,
                 "disk");
  start();
}

TEST_F(Installation, LoadNeedsNoExemptionHoweverOftenItIsRun) {
  write(folder / "server.toml", "[limits]\nconnections_per_address = 2\nnew_accounts_per_hour = 1");
  start({"--config", folder / "server.toml"});
  for (int time = 0; time < 2; ++time) {
    const Finished load = run({"cuelock", "load", url, "--matches", "3", "--pace", "0.1", "--duration", "0.3"});
    EXPECT_EQ(load.status, 0) << load.out << load.err;
  }
  EXPECT_EQ(sql("SELECT COUNT(*) FROM accounts"), "12\n");
}

}  // namespace
}  // namespace cuelock::test
