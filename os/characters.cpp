#include "os/characters.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace cuelock::os {

std::optional<char32_t> sole_character(const std::string& text) {
  const icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
  if (letters.countChar32() != 1 || u_isgraph(letters.char32At(0)) == 0) return std::nullopt;
  return static_cast<char32_t>(letters.char32At(0));
}

std::string capital_of(char32_t character) {
  std::string name;
  return icu::UnicodeString(u_toupper(static_cast<UChar32>(character))).toUTF8String(name);
}

}  // namespace cuelock::os
