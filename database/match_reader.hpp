#pragma once

// For reading every match of a database, on many threads. Both throw InputError.

#include <functional>

#include "database/database.hpp"

namespace cuelock::database {

std::vector<MatchId> all_matches(const std::filesystem::path& file);

/// It has a connection of its own, and leaves out the strokes' traces.
std::function<std::optional<Replay>(MatchId)> match_reader(const std::filesystem::path& file);

}  // namespace cuelock::database
