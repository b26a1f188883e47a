#pragma once

#include <nlohmann/json.hpp>

#include "database/sqlite/rows.hpp"
#include "sim/formats/record_json.hpp"

// How a record's JSON is spread over a table's columns.
namespace cuelock::database::mapped {

enum class Holds { value, boolean, json };

struct Column {
  Column(const char* column, const char* pointer, Holds kind = Holds::value) : name(column), at(pointer), holds(kind) {}
  /// For a key of the same name.
  Column(const char* column, Holds kind = Holds::value) : name(column), at(std::string("/") + column), holds(kind) {}

  const char* name;
  Json::json_pointer at;
  Holds holds;
};

struct Mapping {
  /// `keys` are leading columns that are no part of the record.
  Mapping(const std::string& table, const std::vector<const char*>& keys, std::vector<Column> all)
      : columns(std::move(all)) {
    std::string names;
    std::string marks;
    const auto add = [&](const char* name) {
      names.append(names.empty() ? "" : ", ").append(name);
      marks.append(marks.empty() ? "?" : ", ?");
    };
    for (const char* key : keys) add(key);
    for (const Column& column : columns) add(column.name);
    insert = "INSERT INTO " + table + " (" + names + ") VALUES (" + marks + ")";
  }

  std::vector<Column> columns;
  std::string insert;
};

void insert(Database& database, const Mapping& mapping, std::initializer_list<std::int64_t> keys, const Json& record);
Json record_in(SQLite::Statement& row, const Mapping& mapping);

/// What `read` makes of a record, or BadRow.
template <class Read>
auto checked(const Json& json, Read read) {
  try {
    return from_json_text(json.dump(-1, ' ', false, Json::error_handler_t::replace), "", read);
  } catch (const InputError& error) {
    throw BadRow(error.what());
  }
}

}  // namespace cuelock::database::mapped
