#include "database/sqlite/mapping.hpp"

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Statement.h>

#include "sim/formats/json_object.hpp"

namespace cuelock::database::mapped {
namespace {

Json value_of(const Column& column, const SQLite::Column& cell) {
  if (column.holds == Holds::json) {
    // Anything else stays text, which the record's reader then refuses by name.
    bool shallow = true;
    const auto watch_depth = [&](int depth, Json::parse_event_t, Json&) { return shallow &= depth < max_json_depth; };
    Json parsed = Json::parse(cell.getString(), watch_depth, false);
    if (shallow && !parsed.is_discarded()) return parsed;
  }
  if (cell.isFloat()) return cell.getDouble();
  if (!cell.isInteger()) return cell.getString();
  const std::int64_t number = cell.getInt64();
  return column.holds == Holds::boolean && (number == 0 || number == 1) ? Json(number == 1) : Json(number);
}

}  // namespace

void insert(Database& database, const Mapping& mapping, std::initializer_list<std::int64_t> keys, const Json& record) {
  SQLite::Statement& statement = database.statement(mapping.insert);
  int index = 0;
  for (const std::int64_t key : keys) statement.bind(++index, key);
  for (const Column& column : mapping.columns) {
    ++index;
    if (!record.contains(column.at)) continue;
    const Json& value = record.at(column.at);
    if (column.holds == Holds::json) {
      statement.bind(index, value.dump());
    } else if (value.is_string()) {
      statement.bind(index, value.get_ref<const std::string&>());
    } else if (value.is_number_float()) {
      statement.bind(index, value.get<double>());
    } else {
      statement.bind(index, value.is_boolean() ? std::int64_t{value.get<bool>()} : value.get<std::int64_t>());
    }
  }
  statement.exec();
}

Json record_in(SQLite::Statement& row, const Mapping& mapping) {
  Json record = object_with_room(mapping.columns.size());
  for (const Column& column : mapping.columns) {
    const SQLite::Column cell = row.getColumn(column.name);
    if (!cell.isNull()) record[column.at] = value_of(column, cell);
  }
  return record;
}

}  // namespace cuelock::database::mapped
