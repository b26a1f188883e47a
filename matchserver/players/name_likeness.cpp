#include "matchserver/players/name_likeness.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <functional>

#include "os/unicode.hpp"

namespace cuelock::matchserver {
namespace {

/// Whether so many slips of the kinds that Damerau counted turn one text into the other.
bool within_slips(std::u32string_view one, std::u32string_view other, int slips) {
  const auto same = std::ranges::mismatch(one, other).in1 - one.begin();
  one.remove_prefix(same);
  other.remove_prefix(same);
  if (one.empty() || other.empty()) return std::ssize(one) + std::ssize(other) <= slips;
  if (slips == 0) return false;
  const auto rest_fits = [&](std::size_t skipped, std::size_t other_skipped) {
    return within_slips(one.substr(skipped), other.substr(other_skipped), slips - 1);
  };
  const bool swapped = one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
  return rest_fits(1, 1) || rest_fits(1, 0) || rest_fits(0, 1) || (swapped && rest_fits(2, 2));
}

std::string_view without_twin_mark(std::string_view name) {
  const std::size_t mark = name.rfind(" #");
  if (mark == std::string_view::npos || name.size() - mark < std::string_view(" #3fa2").size()) return name;
  return name.find_first_not_of("0123456789abcdef", mark + 2) == std::string_view::npos ? name.substr(0, mark) : name;
}

}  // namespace

NameSpelling::NameSpelling(std::string_view name)
    : twin_(without_twin_mark(name) != name), words_(os::bare_words(without_twin_mark(name))) {
  for (const std::u32string& word : words_) {
    letters_ += word;
    word_bits_ |= std::uint64_t{1} << std::hash<std::u32string>()(word) % 64;
  }
  for (const char32_t letter : letters_) letter_bits_ |= std::uint64_t{1} << letter % 64;
}

std::optional<NameLikeness> NameSpelling::likeness_to(const NameSpelling& other) const {
  // A slip takes at most one letter away, and brings one.
  const bool near = !letters_.empty() && std::abs(std::ssize(letters_) - std::ssize(other.letters_)) <= 2 &&
                    std::popcount(letter_bits_ ^ other.letter_bits_) <= 4;
  const std::optional<NameLikeness> by_letters = near ? likeness_of_letters(other) : std::nullopt;
  if ((by_letters && by_letters < NameLikeness::abbreviated) || (word_bits_ & other.word_bits_) == 0) return by_letters;
  const bool is_shorter = words_.size() <= other.words_.size();
  const NameSpelling& shorter = is_shorter ? *this : other;
  const NameSpelling& longer = is_shorter ? other : *this;
  const auto is_shared = [&](const std::u32string& word) {
    return word.size() > 1 && std::ranges::find(longer.words_, word) != longer.words_.end();
  };
  if (std::ranges::none_of(shorter.words_, is_shared)) return by_letters;
  if (shorter.words_.size() == 1) return by_letters.value_or(NameLikeness::one_word);
  return shorter.abbreviates(longer) ? NameLikeness::abbreviated : by_letters;
}

std::optional<NameLikeness> NameSpelling::likeness_of_letters(const NameSpelling& other) const {
  // In a short name, a slip or two makes somebody else's.
  constexpr std::size_t letters_for_a_slip = 3;
  constexpr std::size_t letters_for_two = 8;
  if (letters_ == other.letters_) return NameLikeness::same_letters;
  if (std::ranges::is_permutation(words_, other.words_)) return NameLikeness::reordered;
  const std::size_t length = std::max(letters_.size(), other.letters_.size());
  const auto within = [&](int slips) {
    std::u32string turned = letters_;
    return std::ranges::any_of(words_, [&](const std::u32string& word) {
      std::ranges::rotate(turned, turned.begin() + std::ssize(word));
      return within_slips(turned, other.letters_, slips);
    });
  };
  if (length < letters_for_a_slip || !within(length < letters_for_two ? 1 : 2)) return std::nullopt;
  return within(1) ? NameLikeness::one_slip : NameLikeness::two_slips;
}

/// Whether each word has one of its own in the other name, such that one of the two starts with the other.
bool NameSpelling::abbreviates(const NameSpelling& other) const {
  std::vector<std::u32string_view> own(words_.begin(), words_.end());
  std::vector<std::u32string_view> left(other.words_.begin(), other.words_.end());
  // An initial must not take the word that a whole name needs.
  std::ranges::sort(own, std::greater(), [](std::u32string_view word) { return word.size(); });
  for (const std::u32string_view word : own) {
    auto partner = std::ranges::find(left, word);
    const auto shares_start = [&](std::u32string_view one) { return one.starts_with(word) || word.starts_with(one); };
    if (partner == left.end()) partner = std::ranges::find_if(left, shares_start);
    if (partner == left.end()) return false;
    left.erase(partner);
  }
  return true;
}

}  // namespace cuelock::matchserver
