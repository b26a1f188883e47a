#include "os/unicode.hpp"

#include <stdexcept>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>

namespace cuelock::os {
namespace {

using icu::UnicodeString;

/// Calls a function of ICU's that takes a status. They fail only for want of memory or of ICU's own data.
template <class Call>
auto icu_result(Call call) {
  UErrorCode status = U_ZERO_ERROR;
  auto result = call(status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
  return result;
}

UnicodeString normalised(const icu::Normalizer2* (*form)(UErrorCode&), const UnicodeString& text) {
  const icu::Normalizer2* normaliser = icu_result(form);
  return icu_result([&](UErrorCode& status) { return normaliser->normalize(text, status); });
}

UnicodeString skeleton(const UnicodeString& text) {
  static const icu::LocalUSpoofCheckerPointer checker(
      icu_result([](UErrorCode& status) { return uspoof_open(&status); }));
  return icu_result([&](UErrorCode& status) {
    UnicodeString result;
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, text, result, &status);
    return result;
  });
}

UnicodeString visible_part(const UnicodeString& text) {
  constexpr UChar32 blank_braille = 0x2800;
  UnicodeString visible;
  for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 letter = text.char32At(at);
    const bool unseen = u_isUWhiteSpace(letter) != 0 || u_charType(letter) == U_FORMAT_CHAR ||
                        u_hasBinaryProperty(letter, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0 || letter == blank_braille;
    if (!unseen) visible.append(letter);
  }
  return visible;
}

UnicodeString from_utf8(std::string_view text) {
  return UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

std::string to_utf8(const UnicodeString& text) {
  std::string bytes;
  text.toUTF8String(bytes);
  return bytes;
}

}  // namespace

std::string case_folded(std::string_view text) {
  UnicodeString decomposed = normalised(icu::Normalizer2::getNFDInstance, from_utf8(text));
  return to_utf8(normalised(icu::Normalizer2::getNFCInstance, decomposed.foldCase()));
}

std::array<std::string, 2> name_skeletons(std::string_view name) {
  const UnicodeString visible = visible_part(normalised(icu::Normalizer2::getNFKCInstance, from_utf8(name)));
  // A skeleton keeps case, and capitals look like other letters than their small forms do: I like l, and Н like H.
  return {to_utf8(skeleton(UnicodeString(visible).foldCase())), to_utf8(skeleton(skeleton(visible).foldCase()))};
}

}  // namespace cuelock::os
