#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cuelock::matchserver {

/// toml++ overflows the stack on a much longer dotted key.
constexpr std::size_t max_config_bytes = std::size_t{32} * 1024;

struct ConfigEntry {
  struct EmptySection {};
  /// The first stands for any type that no key takes.
  using Value = std::variant<std::monostate, EmptySection, bool, std::int64_t, std::string, std::vector<std::string>>;

  std::string key;  ///< With its sections: "games.8-ball.table".
  Value value;
  std::size_t line = 0;
};

/// In the order of the lines. Throws InputError for bad TOML, or a text that is too long.
std::vector<ConfigEntry> config_entries(std::string_view text, const std::string& file);

}  // namespace cuelock::matchserver
