#pragma once

#include <filesystem>
#include <optional>
#include <span>

namespace cuelock::database {

/// The SQL of this folder's numbered files. The first makes schema 1 from nothing, and each of the others raises the
/// schema by one. A released file must never change.
std::span<const char* const> migration_scripts();

/// The schema that this program writes, as PRAGMA user_version.
inline int schema_version() {
  return static_cast<int>(migration_scripts().size());
}

struct Migrated {
  int from = 0;
  int to = 0;
  std::filesystem::path backup;  ///< Of the folder as it was, which `restore_backup` takes.
};

/// If the database in a server's data folder has an older schema, backs the folder up and then migrates it. The caller
/// holds the folder's lock. A crash at any point loses nothing, and the next call goes on. Throws InputError.
std::optional<Migrated> migrate_folder(const std::filesystem::path& folder);

}  // namespace cuelock::database
