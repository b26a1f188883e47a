#pragma once

#include <string>
#include <string_view>

namespace cuelock::analysis {

/// Text that stays text between the tags of HTML or SVG, or in an attribute that is in double quotes.
inline std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (letter == '"') {
      safe += "&quot;";
    } else {
      safe += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : std::string(1, letter);
    }
  }
  return safe;
}

}  // namespace cuelock::analysis
