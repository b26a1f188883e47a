#pragma once

#include <stdexcept>
#include <string>

#include "tests/support/data_files.hpp"
#include "tests/support/process.hpp"

namespace cuelock::test {

/// Unpacks all that a club stored with release 0.1.0. tests/data/README.md lists it.
inline void unpack_released_club(const ScratchFolder& into) {
  for (const std::string archive : {"club", "additions"}) {
    const Finished tar = run(
        {"tar", "--no-same-owner", "-xzf", data_file("released/a477817/" + archive + ".tar.gz"), "-C", into.path()});
    if (tar.status != 0) throw std::runtime_error(tar.err);
  }
}

}  // namespace cuelock::test
