#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "sim/match/record.hpp"

// A backup is a private folder with the server's keys and a checked copy of its database. These throw InputError.
namespace cuelock::database {

enum class IfThere { refuse, replace };

/// Works while a server runs. The folder `copy` appears only once it is whole. Returns the number of its last match.
MatchId back_up(const std::filesystem::path& data, const std::filesystem::path& copy, IfThere if_there);

struct Restored {
  MatchId last_match = 0;
  std::optional<std::filesystem::path> replaced;  ///< The folder to which the files that were there have moved.
};

/// No server may be using `data`. The database keeps the backup's schema until a server starts on it.
Restored restore_backup(const std::filesystem::path& data, const std::filesystem::path& copy);

/// Adds a line to the audit log. False, with nothing added, if a server is using the folder.
bool audit_unless_running(const std::filesystem::path& data, const std::string& command, const std::string& outcome);

}  // namespace cuelock::database
