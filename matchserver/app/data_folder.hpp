#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "database/database.hpp"
#include "database/migrations/migrations.hpp"
#include "os/folder_lock.hpp"
#include "record/keys.hpp"

namespace cuelock::matchserver {

constexpr const char* self_signed_file = "tls.pem";

/// A server's folder, held against any second server. What is missing from a new one is made, and an older database is
/// migrated.
class DataFolder {
  const os::FolderLock lock_;

 public:
  /// Throws InputError.
  DataFolder(const std::filesystem::path& folder, bool self_signed);

  const std::optional<database::Migrated> migrated;
  const std::vector<std::string> made;  ///< The files that were missing.
  const record::SigningKey key;
  database::Database writer;
  /// Closed before the writer, which can then fold the write-ahead log into the main file.
  database::Database reader;
};

}  // namespace cuelock::matchserver
