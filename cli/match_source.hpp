#pragma once

#include "cli/arguments.hpp"

namespace cuelock::footage {
class CheckedMatch;
}

namespace cuelock::cli {

/// One match: a replay file, or one of those that a database or a server holds.
struct MatchSource {
  Source source;
  std::optional<std::int64_t> match;
};

/// Reads and verifies it. Throws InputError if it cannot be read.
footage::CheckedMatch open_match(const MatchSource& options);

}  // namespace cuelock::cli
