#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "sim/input_error.hpp"

namespace cuelock {

constexpr int max_json_depth = 16;

/// A value inside a JSON document, read with its type and range checked. A failed check throws, naming the value's
/// path. It is valid only inside `read_json`.
class JsonReader {
 public:
  JsonReader(const nlohmann::json& value, std::string path) : value_(&value), path_(std::move(path)) {}

  /// The value itself, with nothing checked.
  const nlohmann::json& unchecked() const { return *value_; }

  bool is_object() const;
  bool is_array() const;
  bool is_text() const;
  bool is_null() const;

  /// A member that must be there.
  JsonReader operator[](std::string_view key) const;
  /// A member that may be missing or null.
  std::optional<JsonReader> find(std::string_view key) const;
  /// Refuses members with any other key.
  void allow_only(std::span<const std::string_view> keys) const;
  void allow_only(std::initializer_list<std::string_view> keys) const { allow_only({keys.begin(), keys.size()}); }
  /// In the order of their keys.
  std::vector<std::pair<std::string, JsonReader>> members() const;
  std::vector<JsonReader> items(std::size_t least = 0,
                                std::size_t most = std::numeric_limits<std::size_t>::max()) const;

  bool boolean() const;
  double number() const;
  const std::string& text() const;
  /// 2.0 is a whole number, and 1.9 is not. The range must lie within ±2^53.
  std::int64_t integer(std::int64_t low, std::int64_t high) const;
  std::int32_t int32() const;
  /// A whole number from 0 to 2^53, the most that every JSON library keeps exact.
  std::int64_t count() const { return integer(0, std::int64_t{1} << 53U); }
  /// The index of this text among `names`.
  std::size_t one_of(std::span<const std::string_view> names) const;

  /// Bytes written as hex digits. `Bytes` is a std::array.
  template <class Bytes>
  Bytes bytes() const {
    Bytes read{};
    fill(read);
    return read;
  }

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  void require(bool holds, std::string_view expected) const;
  void fill(std::span<std::uint8_t> bytes) const;

  const nlohmann::json* value_;
  std::string path_;
};

/// Parses `text` and hands it to `read`. Bad syntax, a repeated key, deep nesting and every failed check become an
/// InputError with `file` and the line, counted from `first_line`. With no file name, the error gives no place.
void read_json(std::string_view text, const std::string& file, std::size_t first_line,
               const std::function<void(const JsonReader&)>& read);

/// The same, for a whole file or message and a function that returns what it read.
template <class Read>
auto from_json_text(std::string_view text, const std::string& file, Read read) {
  std::optional<std::invoke_result_t<Read, const JsonReader&>> result;
  read_json(text, file, 1, [&](const JsonReader& root) { result.emplace(read(root)); });
  return std::move(result).value();  // NOLINT(bugprone-unchecked-optional-access): read_json calls or throws.
}

bool is_utf8(std::string_view text);

/// Someone's text in quotes, shortened and with control characters escaped, fit for a message or a log.
std::string in_quotes(std::string_view text);

}  // namespace cuelock
