#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace cuelock::os {

/// The form in which people's names are searched: Unicode's case folding, with accents composed.
std::string case_folded(std::string_view text);

/// What is left of a name once the ways of typing it are set aside: letter case in any script, how accents are encoded,
/// the shapes of apostrophes, quotation marks and dashes, invisible characters, and the kind and number of spaces.
std::string name_key(std::string_view name);

/// The words of a name's key, without their accents or any punctuation: "Zoë O'Neil-Smith" has zoe, oneil and smith.
std::vector<std::u32string> bare_words(std::string_view name);

/// The columns that it takes in a terminal, where accents take none and Chinese characters take two.
std::size_t terminal_width(std::string_view text);

/// Two names can be taken for each other if they share either of these. They ignore letter case, spaces, invisible
/// characters, how accents are encoded, and letters of any script that look alike. Both are empty for a name of which
/// nothing can be seen.
std::array<std::string, 2> name_skeletons(std::string_view name);

}  // namespace cuelock::os
