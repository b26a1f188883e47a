#pragma once

#include <optional>
#include <string>

namespace cuelock::os {

/// The text's one character, if it has only one and that can be seen.
std::optional<char32_t> sole_character(const std::string& text);

/// In UTF-8. A character with no capital of its own stays as it is.
std::string capital_of(char32_t character);

}  // namespace cuelock::os
