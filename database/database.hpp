#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "sim/match/record.hpp"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace cuelock::database {

/// Whether a file starts as every SQLite database does.
bool is_database(const std::filesystem::path& file);

/// One connection to a Cuelock database, for one thread at a time. queries.hpp reads it and writes.hpp adds to it.
class Database {
 public:
  /// Changes nothing, and works while a server runs. An older schema reads as today's. Throws InputError for a file
  /// that is missing, newer or not ours.
  static Database open_to_read(const std::filesystem::path& file);
  /// Makes the file if it is missing. One that is newer, damaged, not ours or another key's is refused untouched.
  /// An older one keeps its schema, and takes only what that has room for: see `migrate_folder`.
  static Database open_to_write(const std::filesystem::path& file, const PublicKey& server_key);
  /// Opens a file to write with none of those checks, for `migrate_folder`, which has made them.
  static Database open_to_migrate(const std::filesystem::path& file);
  static Database in_memory(const PublicKey& server_key);

  Database(Database&& other) noexcept;
  ~Database();

  const std::string& name() const { return name_; }
  PublicKey server_key();
  /// The version of the file's own schema.
  int stored_schema();
  /// Raises the schema to today's, with one transaction for each version. Throws InputError.
  void migrate();
  /// Reads every page. Throws InputError if any is damaged.
  void check_pages();
  /// Writes one moment of the database to a new file, also while a server writes to it. Throws InputError.
  void copy_to(const std::filesystem::path& file);

  SQLite::Database& handle() { return *handle_; }
  /// Prepared once, and reset each time.
  SQLite::Statement& statement(const std::string& sql);

 private:
  Database(const std::filesystem::path& file, int flags);
  void create(const PublicKey& server_key);

  std::string name_;
  std::unique_ptr<SQLite::Database> handle_;
  std::map<std::string, std::unique_ptr<SQLite::Statement>> statements_;
};

}  // namespace cuelock::database
