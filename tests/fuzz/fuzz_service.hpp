#pragma once

#include <string>

namespace cuelock {

/// Gives each line to a new server, from three players by turns, of whom the first is an organiser. Whatever they say,
/// it must not throw, and all that it writes must commit and be read again by a restart.
void fuzz_service(const std::string& lines);

}  // namespace cuelock
