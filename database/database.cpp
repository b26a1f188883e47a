#include "database/database.hpp"

#include <fstream>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>

#include "database/schema.hpp"
#include "database/sqlite_errors.hpp"
#include "sim/formats/json_reader.hpp"

namespace cuelock::database {
namespace {

constexpr int busy_timeout_ms = 10'000;
/// Reading every page of a larger file would keep a restart waiting. `cuelock verify` always does.
constexpr std::uintmax_t most_checked_bytes = std::uintmax_t{128} << 20U;

/// Opening to write would recover and checkpoint the file, so it is judged through a reader first.
void inspect(const std::filesystem::path& file, const PublicKey& server_key) {
  Database reader = Database::open_to_read(file);
  if (std::filesystem::file_size(file) <= most_checked_bytes) reader.check_pages();
  if (reader.server_key() != server_key) {
    throw InputError(reader.name() + ": its matches are signed by the key " + hex(reader.server_key()) +
                     ", which is not this server's. Restore server.key from a backup");
  }
}

}  // namespace

bool is_database(const std::filesystem::path& file) {
  constexpr std::string_view magic = "SQLite format 3";
  std::string start(magic.size(), ' ');
  std::error_code unreadable;
  if (std::filesystem::is_regular_file(file, unreadable)) std::ifstream(file).read(start.data(), std::ssize(start));
  return start == magic;
}

Database::Database(const std::filesystem::path& file, int flags) : name_(file.string()) {
  // SQLite may read a relative name as a URI or as ":memory:".
  const bool in_memory = (flags & SQLite::OPEN_MEMORY) != 0;
  const std::string path = in_memory ? name_ : std::filesystem::absolute(file).string();
  handle_ = std::make_unique<SQLite::Database>(path, flags, busy_timeout_ms);
  handle_->exec("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA secure_delete = ON");
}

Database::Database(Database&& other) noexcept = default;

Database::~Database() = default;

SQLite::Statement& Database::statement(const std::string& sql) {
  std::unique_ptr<SQLite::Statement>& prepared = statements_[sql];
  if (!prepared) prepared = std::make_unique<SQLite::Statement>(*handle_, sql);
  prepared->tryReset();
  prepared->clearBindings();
  return *prepared;
}

void Database::create(const PublicKey& server_key) {
  SQLite::Transaction transaction(*handle_);
  handle_->exec("PRAGMA application_id = " + std::to_string(application_id) +
                "; PRAGMA user_version = " + std::to_string(schema_version) + ";" + schema_sql);
  SQLite::Statement& insert = statement("INSERT INTO server VALUES (?)");
  insert.bind(1, hex(server_key));
  insert.exec();
  transaction.commit();
}

Database Database::in_memory(const PublicKey& server_key) {
  Database database(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_MEMORY);
  database.create(server_key);
  return database;
}

Database Database::open_to_read(const std::filesystem::path& file) {
  const std::string name = file.string();
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) throw InputError(name + ": cannot read it: " + error.message());
  if (size == 0) throw InputError(name + ": not a Cuelock database: the file is empty");
  return naming_file(name, [&] {
    Database database(file, SQLite::OPEN_READONLY);
    if (database.handle().execAndGet("PRAGMA application_id").getInt() != application_id) {
      throw InputError(name + ": not a Cuelock database");
    }
    const int version = database.handle().execAndGet("PRAGMA user_version").getInt();
    if (version != schema_version) {
      throw InputError(name + ": its schema version is " + std::to_string(version) + ", and this program knows " +
                       std::to_string(schema_version) + (version > schema_version ? ": a newer Cuelock made it" : ""));
    }
    return database;
  });
}

Database Database::open_to_write(const std::filesystem::path& file, const PublicKey& server_key) {
  const std::string name = file.string();
  return naming_file(name, [&] {
    if (!std::filesystem::exists(file)) {
      if (std::filesystem::exists(name + "-wal")) {
        throw InputError(name + ": missing, but " + name + "-wal is there. Restore the one, or delete the other");
      }
      // Made under another name, so that a crash never leaves half a schema.
      const std::string draft = name + ".new";
      for (const char* suffix : {"", "-journal", "-wal", "-shm"}) std::filesystem::remove(draft + suffix);
      {
        Database made(draft, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        made.create(server_key);
        made.handle().exec("PRAGMA journal_mode = WAL");
      }
      std::filesystem::rename(draft, file);
    }
    inspect(file, server_key);

    Database database(file, SQLite::OPEN_READWRITE);
    database.handle().exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 67108864");
    // Keeps the -wal and -shm files on closing: a reader who cannot write to the folder could not make them.
    int keep = 1;
    sqlite3_file_control(database.handle().getHandle(), "main", SQLITE_FCNTL_PERSIST_WAL, &keep);
    return database;
  });
}

PublicKey Database::server_key() {
  PublicKey key{};
  const std::string digits =
      naming_file(name_, [&] { return handle_->execAndGet("SELECT MAX(public_key) FROM server").getString(); });
  if (!read_hex(digits, key)) throw InputError(name_ + ": the database is damaged: it has no server key");
  return key;
}

void Database::copy_to(const std::filesystem::path& file) {
  naming_file(file.string(), [&] {
    SQLite::Statement copy(*handle_, "VACUUM INTO ?");
    copy.bind(1, std::filesystem::absolute(file).string());
    return copy.exec();
  });
}

void Database::check_pages() {
  std::string report = naming_file(name_, [&] { return handle_->execAndGet("PRAGMA quick_check(1)").getString(); });
  if (report == "ok") return;
  report.erase(0, report.rfind('\n') + 1);
  throw InputError(name_ + ": the database is damaged: " + in_quotes(report));
}

}  // namespace cuelock::database
