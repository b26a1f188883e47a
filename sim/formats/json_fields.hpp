#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "sim/formats/field_list.hpp"
#include "sim/formats/json_object.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/math/hex.hpp"

// Writes and reads JSON for any struct that lists its fields as field_list.hpp describes.
namespace cuelock {

constexpr const auto& names_of(InputKind /*any*/) {
  return input_names;
}
constexpr const auto& names_of(Decision /*any*/) {
  return decision_names;
}
constexpr const auto& names_of(Dispute /*any*/) {
  return dispute_names;
}

namespace shape {
template <class Value, class... Types>
concept OneOf = (std::is_same_v<Value, Types> || ...);
template <class Value>
concept Bytes = std::is_same_v<Value, std::array<std::uint8_t, std::tuple_size<Value>::value>>;
template <class Value>
concept Optional = std::is_same_v<Value, std::optional<typename Value::value_type>>;
template <class Value>
concept List = std::is_same_v<Value, std::vector<typename Value::value_type>>;
template <class Value>
concept Pair = std::is_same_v<Value, std::array<typename Value::value_type, 2>>;
template <class Value>
concept Map = std::is_same_v<Value, std::map<std::string, typename Value::mapped_type>>;
/// The parts of a match record. Digests depend on their JSON, which record_json.hpp alone decides.
template <class Value>
concept Record = OneOf<Value, Header, MatchOptions, TableValues, TableStyle, Action, Snapshot, Entry, Note,
                       RefereeRuling, Summary, Replay>;
}  // namespace shape

template <class Value>
Json to_json_value(const Value& value);

/// Fails with the path of the first value that is missing, of the wrong type or out of range.
template <class Value>
void read_value(const JsonReader& json, Value& value);

/// The `field` of `each_field` that adds members to an object.
class FieldWriter {
 public:
  static constexpr bool reading = false;

  explicit FieldWriter(Json& object) : members_(&object.get_ref<Json::object_t&>()) {}

  /// An object with room for the members of any struct, so that adding them copies nothing.
  static Json empty_object() { return object_with_room(16); }

  template <class Value, class... Options>
  void operator()(const char* key, const Value& value, Options... options) const {
    if constexpr (shape::OneOf<OmittedIfZero, Options...>) {
      if (value == Value{}) return;
    }
    if constexpr (!shape::Optional<Value>) {
      members_->emplace_back(key, written(value, options...));
    } else if (value) {
      members_->emplace_back(key, written(*value, options...));
    } else if constexpr (shape::OneOf<NullIfEmpty, Options...>) {
      members_->emplace_back(key, nullptr);
    }
  }

  /// An optional struct whose fields are members of this same object. It is there if `key`, one of its own, is.
  template <class Value>
  void flattened(const char* /*key*/, const std::optional<Value>& value) const {
    if (value) each_field(*value, *this);
  }

  /// A member that is computed for other programs, and never read back.
  template <class Compute>
  void derived(const char* key, Compute compute) const {
    (*this)(key, compute());
  }

  /// A condition on the fields above it, which is tested only when reading. The error names `key`, if there is one.
  template <class Holds>
  void check(Holds /*holds*/, const char* /*cause*/, const char* /*key*/ = nullptr) const {}

 private:
  template <class Value>
  static Json written(const Value& value) {
    return to_json_value(value);
  }
  template <class Value, class Option, class... Others>
  static Json written(const Value& value, [[maybe_unused]] Option option, [[maybe_unused]] Others... others) {
    if constexpr (requires { option.write(value); }) {
      return option.write(value);
    } else {
      return written(value, others...);
    }
  }

  Json::object_t* members_;
};

/// The `field` of `each_field` that fills a struct from an object. Its functions mirror FieldWriter's.
class FieldReader {
 public:
  static constexpr bool reading = true;

  explicit FieldReader(const JsonReader& object) : object_(&object) {}

  template <class Value, class... Options>
  void operator()(const char* key, Value& value, Options... options) const {
    if constexpr (shape::OneOf<NullIfEmpty, Options...>) {
      if (const JsonReader member = (*object_)[key]; !member.is_null()) read(member, value.emplace(), options...);
    } else if constexpr (shape::Optional<Value>) {
      if (const auto member = object_->find(key)) read(*member, value.emplace(), options...);
    } else if constexpr (shape::OneOf<MayLack, Options...> || shape::OneOf<OmittedIfZero, Options...>) {
      if (const auto member = object_->find(key)) read(*member, value, options...);
    } else {
      read((*object_)[key], value, options...);
    }
  }

  template <class Value>
  void flattened(const char* key, std::optional<Value>& value) const {
    if (object_->find(key)) each_field(value.emplace(), *this);
  }

  template <class Compute>
  void derived(const char* /*key*/, Compute /*compute*/) const {}

  template <class Holds>
  void check(Holds holds, const char* cause, const char* key = nullptr) const {
    if (holds()) return;
    if (key != nullptr) (*object_)[key].fail(cause);
    object_->fail(cause);
  }

 private:
  template <class Value>
  static void read(const JsonReader& json, Value& value) {
    read_value(json, value);
  }
  template <class Value, class Option, class... Others>
  static void read(const JsonReader& json, Value& value, [[maybe_unused]] Option option,
                   [[maybe_unused]] Others... others) {
    if constexpr (std::is_invocable_v<Option, const JsonReader&>) {
      value = option(json);
    } else if constexpr (requires { option.read(json); }) {
      value = option.read(json);
    } else {
      read(json, value, others...);
    }
  }

  const JsonReader* object_;
};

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
  } else if constexpr (shape::Map<Value>) {
    Json object = object_with_room(value.size());
    for (const auto& [key, item] : value) object[key] = to_json_value(item);
    return object;
  } else {
    Json object = FieldWriter::empty_object();
    each_field(value, FieldWriter(object));
    return object;
  }
}

template <shape::Record Value>
Value read_record_part(const JsonReader& json) {
  if constexpr (Like<Value, Header>) return read_header(json);
  if constexpr (Like<Value, MatchOptions>) return read_options(json);
  if constexpr (Like<Value, TableValues>) return read_table_values(json);
  if constexpr (Like<Value, TableStyle>) return read_table_style(json);
  if constexpr (Like<Value, Action>) return read_action(json);
  if constexpr (Like<Value, Snapshot>) return read_snapshot(json);
  if constexpr (Like<Value, Entry>) return read_entry(json);
  if constexpr (Like<Value, Note>) return read_note(json);
  if constexpr (Like<Value, RefereeRuling>) return read_referee_ruling(json);
  if constexpr (Like<Value, Summary>) return read_summary(json);
  if constexpr (Like<Value, Replay>) return read_record(json);
}

/// The limit on a text field that names no reader of its own.
constexpr std::size_t max_field_characters = 1000;

template <class Value>
void read_value(const JsonReader& json, Value& value) {
  if constexpr (shape::Record<Value>) {
    value = read_record_part<Value>(json);
  } else if constexpr (Like<Value, bool>) {
    value = json.boolean();
  } else if constexpr (Like<Value, int>) {
    value = json.int32();
  } else if constexpr (Like<Value, std::int64_t>) {
    value = json.count();
  } else if constexpr (Like<Value, double>) {
    value = json.number();
  } else if constexpr (Like<Value, std::string>) {
    value = read_plain_text(json, max_field_characters);
  } else if constexpr (std::is_enum_v<Value>) {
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
  } else if constexpr (shape::Map<Value>) {
    value.clear();
    for (const auto& [key, item] : json.members()) read_value(item, value[key]);
  } else {
    each_field(value, FieldReader(json));
  }
}

}  // namespace cuelock
