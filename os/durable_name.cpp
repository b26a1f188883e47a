// Apart from the rest of durable_file.hpp, because a browser keeps its files in another way.
#include <unistd.h>

#include "os/durable_file.hpp"

namespace cuelock::os {

/// A folder that may be written to but not read cannot be synced, and is no reason to fail.
void make_name_durable(const std::filesystem::path& path) {
  const std::filesystem::path folder = absolute_folder(path).parent_path();
  if (access(folder.c_str(), R_OK) == 0) make_durable(folder);
}

}  // namespace cuelock::os
