#pragma once

#include <algorithm>

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>

#include "database/sqlite/rows.hpp"
#include "database/sqlite/sqlite_errors.hpp"
#include "database/writes.hpp"
#include "sim/math/hex.hpp"

// Running SQL, for this library's own files.
namespace cuelock::database {

template <class... Values>
void execute(Database& database, const std::string& sql, const Values&... values) {
  SQLite::Statement& statement = database.statement(sql);
  SQLite::bind(statement, values...);
  statement.exec();
}

/// Runs `work`, and turns an error of SQLite's into one that names the file.
template <class Work>
auto writing(const Database& database, Work work) {
  try {
    return work();
  } catch (const SQLite::Exception& error) {
    const std::string message = database.name() + ": cannot write to the database: " + error.what();
    if (error.getErrorCode() == SQLITE_BUSY) throw DatabaseLocked(message);
    throw std::runtime_error(message);
  }
}

/// Every row of a query, as `read` gives it.
template <class Read, class... Values>
auto select(Database& database, Read read, const std::string& sql, const Values&... values) {
  return naming_file(database.name(), [&] {
    SQLite::Statement& statement = database.statement(sql);
    if constexpr (sizeof...(values) > 0) SQLite::bind(statement, values...);
    std::vector<std::invoke_result_t<Read, SQLite::Statement&>> rows;
    try {
      while (statement.executeStep()) rows.push_back(read(statement));
    } catch (const BadRow&) {
      statement.tryReset();  // A statement that is left midway holds its view of the database.
      throw;
    }
    return rows;
  });
}

template <class Bytes>
Bytes bytes_in(const SQLite::Column& cell) {
  Bytes bytes{};
  if (!read_hex(cell.getString(), bytes)) throw BadRow(std::string(cell.getName()) + ": expected hex digits");
  return bytes;
}

template <class Enum>
Enum word_in(const SQLite::Column& cell, std::span<const std::string_view> words) {
  const auto found = std::ranges::find(words, cell.getString());
  if (found == words.end()) throw BadRow(std::string(cell.getName()) + ": unknown word");
  return static_cast<Enum>(found - words.begin());
}

inline std::int64_t first_number(SQLite::Statement& row) {
  return row.getColumn(0).getInt64();
}

}  // namespace cuelock::database
