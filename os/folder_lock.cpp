#include "os/folder_lock.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>

#include "sim/input_error.hpp"

namespace cuelock::os {

FolderLock::FolderLock(const std::filesystem::path& folder)
    : folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      held_(folder_ && flock(*folder_, LOCK_EX | LOCK_NB) == 0) {
  if (held_ || errno == EWOULDBLOCK) return;
  const std::string cause = std::generic_category().message(errno);
  throw InputError(folder.string() + ": cannot lock this folder: " + cause);
}

}  // namespace cuelock::os
