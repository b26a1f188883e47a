#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

// Sentences with named slots, such as "Potted {balls}.", and the look-up that translates them.
namespace cuelock {

/// Gives each English template in some language. This base class gives it back unchanged.
class Catalogue {
 public:
  virtual ~Catalogue() = default;

  /// The result must live as long as both the catalogue and `source`.
  virtual std::string_view text(std::string_view source) const { return source; }
  /// The form that suits `count`. Override it for a language whose plurals are not formed as English ones are.
  virtual std::string_view plural(std::string_view one, std::string_view many, int count) const {
    return text(count == 1 ? one : many);
  }
};

/// The language of records, whatever the language of the program.
const Catalogue& english();

/// A slot as a template writes it: `{balls}`, `{Balls}` or `{player:the striker}`.
struct SlotUse {
  std::string_view spelling;
  std::string_view fallback;  ///< What follows the colon, if anything does.

  /// Whether the value must start with a capital letter.
  constexpr bool capital() const { return !spelling.empty() && spelling[0] >= 'A' && spelling[0] <= 'Z'; }
  /// `name` is in lower case.
  constexpr bool is(std::string_view name) const {
    return spelling.size() == name.size() && (capital() ? spelling[0] - 'A' + 'a' : spelling[0]) == name[0] &&
           spelling.substr(1) == name.substr(1);
  }
};

/// Calls `on_text` with each stretch of plain text, and `on_slot` with each slot, in order.
template <class OnText, class OnSlot>
constexpr void scan_template(std::string_view pattern, OnText on_text, OnSlot on_slot) {
  while (true) {
    const std::size_t open = pattern.find('{');
    const std::size_t close = pattern.find('}', open);
    if (close == std::string_view::npos) return on_text(pattern);
    on_text(pattern.substr(0, open));
    const std::string_view inside = pattern.substr(open + 1, close - open - 1);
    const std::size_t colon = std::min(inside.find(':'), inside.size());
    on_slot(SlotUse{inside.substr(0, colon), inside.substr(std::min(colon + 1, inside.size()))});
    pattern.remove_prefix(close + 1);
  }
}

/// The value for one slot. It is copied as it is, so braces in a player's name mean nothing.
struct TextSlot {
  TextSlot(std::string_view slot, std::string_view words) : name(slot), value(words) {}
  TextSlot(std::string_view slot, long long number) : name(slot), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};
using TextSlots = std::initializer_list<TextSlot>;

/// A slot that is given no value stays in the text, so that a mistake in a translation shows.
std::string fill_template(std::string_view pattern, TextSlots slots);

/// Makes the letter at `index` a capital, if it is one of a to z.
void capitalise(std::string& words, std::size_t index = 0);
/// With a capital first letter.
std::string capital(std::string words);

}  // namespace cuelock
