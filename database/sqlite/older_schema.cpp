#include "database/sqlite/older_schema.hpp"

#include <map>
#include <string>
#include <vector>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

namespace cuelock::database {
namespace {

/// For each table, each column's default as SQL.
using Tables = std::map<std::string, std::vector<std::pair<std::string, std::string>>>;

Tables tables_of(SQLite::Database& database) {
  SQLite::Statement columns(database,
                            "SELECT t.name, c.name, COALESCE(c.dflt_value, 'NULL') FROM sqlite_schema AS t, "
                            "pragma_table_info(t.name, 'main') AS c WHERE t.type = 'table' ORDER BY t.name, c.cid");
  Tables tables;
  while (columns.executeStep()) {
    tables[columns.getColumn(0).getString()].emplace_back(columns.getColumn(1).getString(),
                                                          columns.getColumn(2).getString());
  }
  return tables;
}

}  // namespace

void present_as_todays_schema(SQLite::Database& older, SQLite::Database& todays) {
  older.exec("PRAGMA temp_store = MEMORY");
  Tables stored = tables_of(older);
  // Only names from today's schema go into the SQL.
  for (const auto& [table, columns] : tables_of(todays)) {
    const std::map<std::string, std::string> present(stored[table].begin(), stored[table].end());
    std::string view = "CREATE TEMP VIEW " + table + " AS SELECT ";
    bool whole = true;
    for (const auto& [column, usual] : columns) {
      if (!present.contains(column)) {
        view.append(usual).append(" AS ");
        whole = false;
      }
      view.append(column).append(column == columns.back().first ? "" : ", ");
    }
    if (!whole) older.exec(view.append(present.empty() ? " WHERE 0" : " FROM main." + table));
  }
}

}  // namespace cuelock::database
