#include "os/durable_file.hpp"

#include <cerrno>

#include <gmock/gmock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "database/database.hpp"
#include "sim/input_error.hpp"
#include "tests/support/data_files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cuelock::test {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::IsSupersetOf;

/// Every name that was in a folder when the folder was synced.
std::vector<fs::path> names_on_disk;
int sync_error = 0;

}  // namespace

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming, cert-*): the linker's name for it.
extern "C" int __wrap_fsync(int descriptor) {
  const fs::path synced = fs::read_symlink("/proc/self/fd/" + std::to_string(descriptor));
  if (fs::is_directory(synced)) names_on_disk.insert(names_on_disk.end(), fs::directory_iterator(synced), {});
  errno = sync_error;
  return sync_error == 0 ? static_cast<int>(syscall(SYS_fsync, descriptor)) : -1;
}

namespace {

class DurableFile : public testing::Test {
 protected:
  void TearDown() override { sync_error = 0; }

  ScratchFolder scratch;
  const fs::path top = fs::canonical(scratch.path());
};

TEST_F(DurableFile, EachNewFolderIsPrivateAndItsNameIsSynced) {
  os::make_folder(top / "a/b/");
  EXPECT_THAT(names_on_disk, IsSupersetOf({top / "a", top / "a/b"}));
  EXPECT_EQ(fs::status(top / "a/b").permissions(), fs::perms::owner_all);
  write(top / "file", "");
  EXPECT_THROW(os::make_folder(top / "file"), InputError);
}

TEST_F(DurableFile, ANewDatabasesNameIsSynced) {
  database::Database::open_to_write(top / "cuelock.db", {});
  EXPECT_THAT(names_on_disk, Contains(top / "cuelock.db"));
}

TEST_F(DurableFile, AFullDiskMayPassAndLeavesNoDraft) {
  sync_error = ENOSPC;
  EXPECT_THROW(os::write_private_file(top / "key", "secret"), PassingError);
  EXPECT_TRUE(fs::is_empty(top));
}

}  // namespace
}  // namespace cuelock::test
