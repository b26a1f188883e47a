#pragma once

#include <array>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include <nlohmann/json.hpp>

#include "sim/formats/record_json.hpp"
#include "sim/math/hex.hpp"

// JSON for a plain struct, from one list of its fields that serves for writing and for reading:
//   void each_field(Like<Point> auto& point, auto field) { field("x", point.x); field("note", point.note, may_lack); }
// An empty optional is left out, and an enumeration has a `names_of`.
namespace cuelock {

template <class Held, class Type>
concept Like = std::is_same_v<std::remove_const_t<Held>, Type>;

/// Marks a field that keeps its default when it is missing.
constexpr std::true_type may_lack;

namespace shape {
template <class Value>
concept Bytes = std::is_same_v<Value, std::array<std::uint8_t, std::tuple_size<Value>::value>>;
template <class Value>
concept Optional = std::is_same_v<Value, std::optional<typename Value::value_type>>;
template <class Value>
concept List = std::is_same_v<Value, std::vector<typename Value::value_type>>;
template <class Value>
concept Pair = std::is_same_v<Value, std::array<typename Value::value_type, 2>>;
template <class Value>
concept Record = Like<Value, TableValues> || Like<Value, TableStyle> || Like<Value, Summary>;
}  // namespace shape

template <class Value>
Json to_json_value(const Value& value) {
  if constexpr (shape::Record<Value>) {
    return json_of(value);
  } else if constexpr (std::is_arithmetic_v<Value> || Like<Value, std::string>) {
    return value;
  } else if constexpr (std::is_enum_v<Value>) {
    return names_of(value)[static_cast<std::size_t>(value)];
  } else if constexpr (shape::Bytes<Value>) {
    return hex(value);
  } else if constexpr (shape::Optional<Value>) {
    return value ? to_json_value(*value) : Json();
  } else if constexpr (shape::List<Value> || shape::Pair<Value>) {
    Json items = Json::array();
    for (const auto& item : value) items.push_back(to_json_value(item));
    return items;
  } else {
    Json object = Json::object();
    each_field(value, [&](const char* key, const auto& field, bool /*optional*/ = false) {
      if (Json written = to_json_value(field); !written.is_null()) object[key] = std::move(written);
    });
    return object;
  }
}

inline void read_value(const JsonReader& json, bool& value) {
  value = json.boolean();
}
inline void read_value(const JsonReader& json, int& value) {
  value = json.int32();
}
inline void read_value(const JsonReader& json, std::int64_t& value) {
  value = json.count();
}
inline void read_value(const JsonReader& json, double& value) {
  value = json.number();
}
inline void read_value(const JsonReader& json, std::string& value) {
  value = read_plain_text(json, 1000);
}
inline void read_value(const JsonReader& json, TableValues& value) {
  value = read_table_values(json);
}
inline void read_value(const JsonReader& json, TableStyle& value) {
  value = read_table_style(json);
}
inline void read_value(const JsonReader& json, Summary& value) {
  value = read_summary(json);
}

template <class Value>
void read_value(const JsonReader& json, Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    value = static_cast<Value>(json.one_of(names_of(value)));
  } else if constexpr (shape::Bytes<Value>) {
    value = json.bytes<Value>();
  } else if constexpr (shape::Optional<Value>) {
    if (!json.is_null()) read_value(json, value.emplace());
  } else if constexpr (shape::List<Value>) {
    value.clear();
    for (const JsonReader& item : json.items()) read_value(item, value.emplace_back());
  } else if constexpr (shape::Pair<Value>) {
    for (std::size_t side = 0; const JsonReader& item : json.items(2, 2)) read_value(item, value[side++]);
  } else {
    each_field(value, [&]<class Held>(const char* key, Held& field, bool optional = shape::Optional<Held>) {
      if (!optional || json.find(key)) read_value(json[key], field);
    });
  }
}

}  // namespace cuelock
