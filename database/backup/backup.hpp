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

/// The file that marks a folder as a backup. Each of its lines is an operator's command to give again.
constexpr const char* backup_mark = "from-backup";

/// Copies the keys and the database into a private folder that is new, or that an earlier try has left. Returns the
/// number of the last match.
MatchId copy_data(const std::filesystem::path& from, const std::filesystem::path& draft);

/// For a folder whose lock the caller holds.
void note_in_audit(const std::filesystem::path& data, const std::string& command, const std::string& outcome);

/// Adds a line to the audit log. False, with nothing added, if a server is using the folder.
bool audit_unless_running(const std::filesystem::path& data, const std::string& command, const std::string& outcome);

}  // namespace cuelock::database
