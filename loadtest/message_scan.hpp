#pragma once

#include <charconv>
#include <cstdint>
#include <string_view>

namespace cuelock::loadtest {

// These save parsing the server's commonest messages. They are safe because a quote within a string is escaped.

/// What follows `label`, up to the next quote, comma or brace. Empty if there is no such label.
inline std::string_view value_after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + label.size());
  return text.substr(0, text.find_first_of("\",}"));
}

/// -1 if no number follows `label`.
inline std::int64_t number_after(std::string_view text, std::string_view label) {
  const std::string_view digits = value_after(text, label);
  std::int64_t number = -1;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

}  // namespace cuelock::loadtest
