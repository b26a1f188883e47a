#pragma once

#include <string>
#include <string_view>

namespace cuelock::analysis {

/// Text that stays text between the tags of HTML or SVG. It is not safe in an attribute.
inline std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    safe += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : std::string(1, letter);
  }
  return safe;
}

}  // namespace cuelock::analysis
