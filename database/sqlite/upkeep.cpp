#include "database/upkeep.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>

#include "database/sqlite/statements.hpp"

namespace cuelock::database {
namespace {

/// secure_delete zeroes a deleted row, but not the copies that moving it between pages left behind. Freeing every page
/// of the table does.
void rewrite_tables_with_words(SQLite::Database& handle) {
  handle.exec("PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY");
  try {
    SQLite::Transaction transaction(handle, SQLite::TransactionBehavior::IMMEDIATE);
    for (const std::string table : {"accounts", "former_names", "notes", "reports", "reported_talk", "dismissals"}) {
      handle.exec("CREATE TEMP TABLE kept AS SELECT * FROM " + table);
      handle.exec("DELETE FROM " + table);
      handle.exec("INSERT INTO " + table + " SELECT * FROM kept; DROP TABLE kept");
    }
    handle.exec("UPDATE server SET erasure = 'log'");
    transaction.commit();
  } catch (const SQLite::Exception&) {
    handle.exec("PRAGMA foreign_keys = ON");
    throw;
  }
  handle.exec("PRAGMA foreign_keys = ON");
}

}  // namespace

void wait_briefly_for_locks(Database& database) {
  database.handle().setBusyTimeout(100);
}

void finish_erasure(Database& database) {
  writing(database, [&] {
    SQLite::Database& handle = database.handle();
    const std::string stage = handle.execAndGet("SELECT MAX(erasure) FROM server").getString();
    if (stage.empty()) return;
    if (stage == "rows") rewrite_tables_with_words(handle);
    const bool blocked = handle.execAndGet("PRAGMA wal_checkpoint(TRUNCATE)").getInt() != 0;
    if (!blocked) handle.exec("UPDATE server SET erasure = NULL");
  });
}

std::int64_t log_backlog_bytes(Database& database, std::int64_t least_bytes) {
  std::error_code missing;
  const std::uintmax_t size = std::filesystem::file_size(database.name() + "-wal", missing);
  if (missing || std::cmp_less(size, least_bytes)) return 0;
  return writing(database, [&] {
    const std::int64_t page_bytes = database.handle().execAndGet("PRAGMA page_size").getInt64();
    SQLite::Statement checkpoint(database.handle(), "PRAGMA wal_checkpoint(PASSIVE)");
    checkpoint.executeStep();
    return page_bytes * (checkpoint.getColumn(1).getInt64() - checkpoint.getColumn(2).getInt64());
  });
}

}  // namespace cuelock::database
