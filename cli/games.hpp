#pragma once

namespace cuelock::cli {

/// Prints a line for each game: its name, its usual table and its title.
int list_games();

}  // namespace cuelock::cli
