#pragma once

#include <array>
#include <string>
#include <string_view>

namespace cuelock::os {

/// The form in which people's names are searched: Unicode's case folding, with accents composed.
std::string case_folded(std::string_view text);

/// Two names can be taken for each other if they share either of these. They ignore letter case, spaces, invisible
/// characters, how accents are encoded, and letters of any script that look alike. Both are empty for a name of which
/// nothing can be seen.
std::array<std::string, 2> name_skeletons(std::string_view name);

}  // namespace cuelock::os
