#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "database/database.hpp"

namespace cuelock::cli {

/// Gives `use` each replay file, and those matches of each database that `choose` picks, with words that name the
/// match. A damaged match of a database is skipped with a warning. Throws InputError for a file that cannot be read.
void each_match_in(std::span<const std::string> files,
                   const std::function<std::vector<MatchId>(database::Database&)>& choose,
                   const std::function<void(const Replay&, const std::string& source)>& use);

}  // namespace cuelock::cli
