#include "os/folder_lock.hpp"

#include <cerrno>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>

#include "os/failure.hpp"

namespace cuelock::os {

namespace {

bool lock_within(int descriptor, std::chrono::milliseconds patience) {
  constexpr std::chrono::milliseconds pause{50};
  for (; flock(descriptor, LOCK_EX | LOCK_NB) != 0; patience -= pause) {
    if (errno != EWOULDBLOCK || patience < pause) return false;
    std::this_thread::sleep_for(pause);
  }
  return true;
}

}  // namespace

FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience)
    : folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      held_(folder_ && lock_within(*folder_, patience)) {
  if (held_ || errno == EWOULDBLOCK) return;
  const std::error_code cause = last_error();
  throw_failure(folder.string() + ": cannot lock this folder", cause);
}

}  // namespace cuelock::os
