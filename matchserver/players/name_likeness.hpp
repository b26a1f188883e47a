#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cuelock::matchserver {

/// How one name may have been written for another, the likeliest way first.
enum class NameLikeness {
  same_letters,  ///< But for accents, punctuation, spaces or a twin's "#3fa2".
  reordered,
  one_slip,     ///< A letter is wrong, missing, extra or swapped with the next.
  abbreviated,  ///< With an initial or a short form, or without a middle name.
  two_slips,
  one_word,  ///< One name is a word of the other.
};

/// A name, made ready to be compared with many others.
class NameSpelling {
 public:
  explicit NameSpelling(std::string_view name);

  /// Whether it ends in the digits that the server gives the second account of a name.
  bool is_twin() const { return twin_; }
  /// Empty if they are not alike.
  std::optional<NameLikeness> likeness_to(const NameSpelling& other) const;

 private:
  std::optional<NameLikeness> likeness_of_letters(const NameSpelling& other) const;
  bool abbreviates(const NameSpelling& other) const;

  bool twin_ = false;
  std::vector<std::u32string> words_;
  std::u32string letters_;
  /// A bit for each letter, and for each word's hash. They rule out nearly every pair of names at once.
  std::uint64_t letter_bits_ = 0;
  std::uint64_t word_bits_ = 0;
};

}  // namespace cuelock::matchserver
