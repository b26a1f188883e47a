#pragma once

#include <string>
#include <string_view>

namespace cuelock::os {

/// The form in which people's names are compared: Unicode's case folding, with accents composed. Text that is not UTF-8
/// comes back as it is.
std::string case_folded(std::string_view text);

}  // namespace cuelock::os
