#include "sim/rules/text_template.hpp"

namespace cuelock {

const Catalogue& english() {
  static const Catalogue unchanged;
  return unchanged;
}

std::string fill_template(std::string_view pattern, TextSlots slots) {
  std::string words;
  const auto write_slot = [&](const SlotUse& use) {
    const auto* slot = std::ranges::find_if(slots, [&](const TextSlot& given) { return use.is(given.name); });
    if (slot == slots.end()) {
      words.append("{").append(use.spelling).append("}");
      return;
    }
    words += slot->value;
    if (use.capital()) capitalise(words, words.size() - slot->value.size());
  };
  scan_template(pattern, [&](std::string_view text) { words += text; }, write_slot);
  return words;
}

void capitalise(std::string& words, std::size_t index) {
  if (index < words.size() && words[index] >= 'a' && words[index] <= 'z') {
    words[index] = static_cast<char>(words[index] - 'a' + 'A');
  }
}

std::string capital(std::string words) {
  capitalise(words);
  return words;
}

}  // namespace cuelock
