#pragma once

#include <cctype>
#include <string>
#include <string_view>

namespace cuelock::netcode {

/// A code as it was issued, from one as it was typed: in any case, with spaces or dashes, and with O, I or L for 0
/// or 1.
inline std::string normalised_code(std::string_view typed) {
  std::string code;
  for (const char letter : typed) {
    const auto capital = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    if (capital != ' ' && capital != '-')
      code += capital == 'O' ? '0' : capital == 'I' || capital == 'L' ? '1' : capital;
  }
  return code;
}

}  // namespace cuelock::netcode
