#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// Splits a settings file into keys and values. setting_keys.hpp then checks and stores them.
namespace cuelock {

/// toml++ overflows the stack on a dotted key of about 100 KB.
constexpr std::size_t max_toml_bytes = std::size_t{32} * 1024;

/// A value of a TOML type that no key takes, such as a date.
struct UnsupportedValue {};
/// A TOML section with nothing in it.
struct EmptySection {};
/// A value in a plain file, which has no quotes. Its key decides its type.
struct PlainValue {
  std::string text;
};

using SettingValue = std::variant<UnsupportedValue, EmptySection, PlainValue, bool, std::int64_t, double, std::string,
                                  std::vector<std::string>>;

struct Setting {
  std::string key;  ///< With its sections: "games.8-ball.table".
  SettingValue value;
  std::size_t line = 0;
};

struct TomlFileKind {
  std::string_view name;          ///< For errors: "a table file".
  std::string_view example_line;  ///< Shown after a syntax error.
  int section_depth = 1;          ///< A section that is nested deeper is an UnsupportedValue.
};

/// In the order of the lines. Throws InputError for bad TOML, or a text that is too long.
std::vector<Setting> toml_settings(std::string_view text, const std::string& file, const TomlFileKind& kind);

/// The lines of the form `key = value`. Others are skipped, as is a last line with no line end, which may have been
/// cut.
std::vector<Setting> plain_settings(std::string_view text);

}  // namespace cuelock
