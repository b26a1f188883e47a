#include "database/database.hpp"

#include <chrono>
#include <fstream>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <SQLiteCpp/VariadicBind.h>

#include "database/migrations/migrations.hpp"
#include "database/sqlite/older_schema.hpp"
#include "database/sqlite/sqlite_errors.hpp"
#include "os/durable_file.hpp"
#include "os/failure.hpp"
#include "os/unicode.hpp"
#include "sim/formats/json_reader.hpp"

namespace cuelock::database {
namespace {

/// "CueL", as PRAGMA application_id.
constexpr int application_id = 0x4375654c;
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

/// Takes the place of SQLite's own LOWER, which knows only the letters A to Z.
void fold_case(sqlite3_context* call, int /*count*/, sqlite3_value** arguments) {
  const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(arguments[0]));
  if (text != nullptr) sqlite3_result_text(call, os::case_folded(text).c_str(), -1, SQLITE_TRANSIENT);
}

void run_migration(SQLite::Database& database, int version) {
  database.exec(migration_scripts()[version - 1]);
  database.exec("PRAGMA user_version = " + std::to_string(version));
  if (version == 1) return;
  SQLite::Statement insert(database, "INSERT INTO migrations VALUES (?, ?, ?)");
  const std::int64_t now_ms = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  SQLite::bind(insert, version, "Cuelock " CUELOCK_VERSION, now_ms);
  insert.exec();
}

[[noreturn]] void refuse_schema(SQLite::Database& database, const std::string& name, int version) {
  std::string message = name + ": its schema version is " + std::to_string(version) + ", and this program knows " +
                        std::to_string(schema_version());
  if (version < 1) throw InputError(message);
  message += ": a newer Cuelock made it";
  if (database.tableExists("migrations")) {
    SQLite::Statement maker(database, "SELECT program FROM migrations WHERE version = ?");
    maker.bind(1, version);
    if (maker.executeStep()) message += ", " + in_quotes(maker.getColumn(0).getString());
  }
  throw InputError(message + ". This is Cuelock " CUELOCK_VERSION);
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
  handle_->createFunction("LOWER", 1, true, nullptr, fold_case);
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
  handle_->exec("PRAGMA application_id = " + std::to_string(application_id));
  for (int version = 1; version <= schema_version(); ++version) run_migration(*handle_, version);
  SQLite::Statement& insert = statement("INSERT INTO server (public_key) VALUES (?)");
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
  if (error) os::throw_failure(name + ": cannot read it", error);
  if (size == 0) throw InputError(name + ": not a Cuelock database: the file is empty");
  return naming_file(name, [&] {
    Database database(file, SQLite::OPEN_READONLY);
    if (database.handle().execAndGet("PRAGMA application_id").getInt() != application_id) {
      throw InputError(name + ": not a Cuelock database");
    }
    const int version = database.stored_schema();
    if (version < 1 || version > schema_version()) refuse_schema(database.handle(), name, version);
    if (version < schema_version()) present_as_todays_schema(database.handle(), in_memory({}).handle());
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
      // SQLite gives the journal, -wal and -shm files the database's own mode.
      os::create_private_file(draft);
      {
        Database made(draft, SQLite::OPEN_READWRITE);
        made.create(server_key);
        made.handle().exec("PRAGMA journal_mode = WAL");
      }
      os::rename_durably(draft, file);
    }
    inspect(file, server_key);
    return open_to_migrate(file);
  });
}

Database Database::open_to_migrate(const std::filesystem::path& file) {
  return naming_file(file.string(), [&] {
    Database database(file, SQLite::OPEN_READWRITE);
    database.handle().exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 67108864");
    // Keeps the -wal and -shm files on closing: a reader who cannot write to the folder could not make them.
    int keep = 1;
    sqlite3_file_control(database.handle().getHandle(), "main", SQLITE_FCNTL_PERSIST_WAL, &keep);
    return database;
  });
}

int Database::stored_schema() {
  return naming_file(name_, [&] { return handle_->execAndGet("PRAGMA main.user_version").getInt(); });
}

void Database::migrate() {
  for (int version = stored_schema() + 1; version <= schema_version(); ++version) {
    naming_file(name_ + ": raising its schema to version " + std::to_string(version), [&] {
      SQLite::Transaction transaction(*handle_, SQLite::TransactionBehavior::IMMEDIATE);
      run_migration(*handle_, version);
      transaction.commit();
    });
  }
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
    // A connection of its own, because views that stand in for older tables would confuse the copying of indexes.
    const Database plain(name_, SQLite::OPEN_READONLY);
    os::create_private_file(file);
    SQLite::Statement copy(*plain.handle_, "VACUUM INTO ?");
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
