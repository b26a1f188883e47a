#include "os/unicode.hpp"

#include <stdexcept>
#include <utility>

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

constexpr UChar32 acute_accent = 0x301;
constexpr UChar32 dot_above = 0x307;

UChar32 as_on_a_keyboard(UChar32 letter) {
  if (std::u32string_view(U"`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201a\u201b\u2032").find(letter) !=
      std::u32string_view::npos)
    return u'\'';
  if (std::u32string_view(U"\u201c\u201d\u201e\u201f").find(letter) != std::u32string_view::npos) return u'"';
  if (u_hasBinaryProperty(letter, UCHAR_DASH) != 0) return u'-';
  return u_isUWhiteSpace(letter) != 0 ? u' ' : letter;
}

/// A name's key, with its accents apart from their letters.
UnicodeString decomposed_key(std::string_view name) {
  const UnicodeString typed = from_utf8(name);
  UnicodeString plain;
  // This comes first, because folding would turn an acute accent that stands for an apostrophe into a space.
  for (std::int32_t at = 0; at < typed.length(); at = typed.moveIndex32(at, 1)) {
    const UChar32 letter = typed.char32At(at);
    plain.append(letter < u'`' && letter >= u' ' ? letter : as_on_a_keyboard(letter));
    if (letter == u',') plain.append(u' ');
  }
  plain = normalised(icu::Normalizer2::getNFDInstance, normalised(icu::Normalizer2::getNFKCCasefoldInstance, plain));
  UnicodeString key;
  UChar32 last = u' ';
  for (std::int32_t at = 0; at < plain.length(); at = plain.moveIndex32(at, 1)) {
    const UChar32 letter = plain.char32At(at);
    // Greek capitals drop their accents, and a capital I may be either of Turkish's two.
    if (letter == acute_accent && ublock_getCode(last) == UBLOCK_GREEK) continue;
    if ((letter == dot_above && last == u'i') || (letter == u' ' && last == u' ')) continue;
    last = letter == u'\u0131' ? u'i' : letter;
    key.append(last);
  }
  return key.trim();
}

/// How those who lack these letters spell them. Unicode does not count their strokes as accents.
std::u32string_view spelt_without_stroke(UChar32 letter) {
  constexpr std::array<std::pair<char32_t, std::u32string_view>, 7> spellings{
      {{U'ø', U"o"}, {U'ł', U"l"}, {U'đ', U"d"}, {U'ð', U"d"}, {U'æ', U"ae"}, {U'œ', U"oe"}, {U'þ', U"th"}}};
  for (const auto& [struck, spelling] : spellings) {
    if (struck == static_cast<char32_t>(letter)) return spelling;
  }
  return {};
}

}  // namespace

std::string name_key(std::string_view name) {
  return to_utf8(normalised(icu::Normalizer2::getNFCInstance, decomposed_key(name)));
}

std::vector<std::u32string> bare_words(std::string_view name) {
  const UnicodeString key = decomposed_key(name);
  std::vector<std::u32string> words(1);
  for (std::int32_t at = 0; at < key.length(); at = key.moveIndex32(at, 1)) {
    const UChar32 letter = key.char32At(at);
    if (letter == u'\'' || u_charType(letter) == U_NON_SPACING_MARK) continue;
    if (letter == u' ' || u_ispunct(letter) != 0) {
      if (!words.back().empty()) words.emplace_back();
    } else if (const std::u32string_view spelling = spelt_without_stroke(letter); !spelling.empty()) {
      words.back() += spelling;
    } else {
      words.back() += static_cast<char32_t>(letter);
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::size_t terminal_width(std::string_view text) {
  const UnicodeString letters = normalised(icu::Normalizer2::getNFCInstance, from_utf8(text));
  std::size_t width = 0;
  for (std::int32_t at = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
    const UChar32 letter = letters.char32At(at);
    if (u_charType(letter) == U_NON_SPACING_MARK || u_charType(letter) == U_FORMAT_CHAR) continue;
    const int breadth = u_getIntPropertyValue(letter, UCHAR_EAST_ASIAN_WIDTH);
    width += breadth == U_EA_WIDE || breadth == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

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
