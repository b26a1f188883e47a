#pragma once

#include <ostream>

#include "netcode/protocol/tournaments.hpp"

namespace cuelock::cli {

/// A line for each change, and a warning if it would end live matches. This is all that `--preview` prints.
void print_preview(const netcode::msg::Preview& preview, std::ostream& out);

/// Prints the preview to standard error, and returns whether to go on. It asks only if standard input and standard
/// error are a terminal, and `yes` is false. If the answer is no, it says that nothing was changed.
bool confirm(const netcode::msg::Preview& preview, bool yes);

}  // namespace cuelock::cli
