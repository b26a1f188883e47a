#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace cuelock::vrclient {

/// A line of UTF-8 text that is being typed.
struct TextEntry {
  std::string title;
  std::string text;
  std::size_t max_characters = 0;
  /// Takes the text, or returns the reason for refusing it.
  std::function<std::optional<std::string>(const std::string&)> accept;
  bool untouched = true;  ///< The first letter then replaces the text that was offered.
  std::string fault;

  /// Ignores letters that would make the text too long.
  void type(const std::string& letters) {
    fault.clear();
    if (std::exchange(untouched, false)) text.clear();
    const std::string longer = text + letters;
    if (std::cmp_less_equal(std::ranges::count_if(longer, starts_character), max_characters)) text = longer;
  }

  /// Removes the last character.
  void erase() {
    untouched = false;
    while (!text.empty() && !starts_character(text.back())) text.pop_back();
    if (!text.empty()) text.pop_back();
  }

 private:
  static bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; }
};

}  // namespace cuelock::vrclient
