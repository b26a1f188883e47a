#pragma once

#include <filesystem>

#include "analysis/history/history.hpp"

namespace cuelock::analysis {

/// The matches in a server's database, or the one in a replay file. Throws InputError.
History stored_history(const std::filesystem::path& file);

}  // namespace cuelock::analysis
