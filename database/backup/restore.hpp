#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "record/keys.hpp"

// Going back to a backup. These throw InputError.
namespace cuelock::database {

class Database;

enum class NewerHistory { refuse, discard };

struct Restored {
  MatchId last_match = 0;
  std::optional<std::filesystem::path> replaced;  ///< The folder to which the files that were there have moved.
  bool history_lost = false;                      ///< Whether anything may have happened that the backup lacks.
  /// The bans and the like that the old database still showed and the backup lacks. Empty if it could not be read.
  std::optional<std::size_t> carried_over;
};

/// No server may be using `data`. The database keeps the backup's schema until a server starts on it.
Restored restore_backup(const std::filesystem::path& data, const std::filesystem::path& copy, NewerHistory newer);

/// For a server that starts on a backup, restored or not: records that history may be lost. Returns the operator's
/// commands to give again, or nothing if the folder is no backup.
std::optional<std::vector<std::string>> record_loss(const std::filesystem::path& data, Database& writer,
                                                    const record::SigningKey& key, std::int64_t time_ms);
/// Once those commands are committed, the folder is a backup no longer.
void end_restoring(const std::filesystem::path& data);

}  // namespace cuelock::database
