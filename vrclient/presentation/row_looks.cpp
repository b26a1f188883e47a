#include "vrclient/presentation/row_looks.hpp"

#include <algorithm>

#include "vrclient/menu/icon.hpp"

namespace cuelock::vrclient {
namespace {

constexpr std::string_view leading_mark = "›";

/// Such as "78 cm", "80%" or "30°".
bool is_measure(std::string_view value) {
  const std::size_t digits = value.find_first_not_of("-.0123456789");
  if (digits == 0 || digits == std::string_view::npos) return false;
  const std::string_view unit = value.substr(digits);
  return unit.starts_with('%') || unit.starts_with("°") ||
         (unit.size() > 1 && unit[0] == ' ' && unit[1] >= 'a' && unit[1] <= 'z');
}

}  // namespace

bool leads_on(const Row& row) {
  return row.value.ends_with(leading_mark);
}

std::string shown_value(const Row& row) {
  if (!leads_on(row)) return row.value;
  std::string words = row.value.substr(0, row.value.size() - leading_mark.size());
  return words.erase(words.find_last_not_of(' ') + 1);
}

std::optional<Command> command_for(const Row& row) {
  using Pair = std::pair<Icon, Command>;
  static constexpr std::array by_icon{
      Pair{Icon::replay, Command::replay},      Pair{Icon::skip, Command::skip},
      Pair{Icon::undo, Command::undo},          Pair{Icon::hint, Command::hint},
      Pair{Icon::hand, Command::move_cue_ball}, Pair{Icon::search, Command::choose_ball},
      Pair{Icon::call, Command::call},          Pair{Icon::clock, Command::extension}};
  const auto* found = std::ranges::find(by_icon, row.icon, &Pair::first);
  return found == by_icon.end() ? std::nullopt : std::optional(found->second);
}

bool repeats_when_held(const Row& row) {
  return row.icon == Icon::erase || (row.step && is_measure(row.value));
}

std::vector<bool> half_rows(const std::vector<Row>& rows) {
  std::vector<bool> halves(rows.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (halves[index] || !shares_line_with_next(rows, index)) continue;
    halves[index] = true;
    halves[index + 1] = true;
  }
  return halves;
}

std::vector<Row> key_rows(const ScreenKeyboard& keyboard) {
  std::vector<Row> keys;
  keys.reserve(ScreenKeyboard::key_count);
  for (int key = 0; key < ScreenKeyboard::key_count; ++key) {
    const std::string label = keyboard.label(key);
    keys.push_back({.label = label, .id = key < ScreenKeyboard::letter_count ? "key " + label : label});
  }
  keys[ScreenKeyboard::shift].icon = Icon::shift;
  keys[ScreenKeyboard::shift].strong = keyboard.shifted();
  keys[ScreenKeyboard::erase].icon = Icon::erase;
  keys[ScreenKeyboard::done].strong = true;
  return keys;
}

PageLook page_look(const Page& page, const Menu& menu, const MenuFocus& focus) {
  const std::optional<TextEntry>& entry = menu.typing();
  return {.title = page.banner == Banner::wordmark && page.title == "Cuelock" ? "" : page.title,
          .text = page.text,
          .footnote = page.footnote,
          .code = page.code,
          .notice = entry ? entry->fault : menu.session.notices.text(),
          .typed = entry ? entry->text : "",
          .typing = entry.has_value(),
          .selected = entry && entry->untouched,
          .can_go_back = menu.can_go_back(),
          .banner = page.banner,
          .text_part = focus.shown() ? focus.text_part().value_or(-1) : -1,
          .depth = menu.depth(),
          .openings = menu.openings(),
          .picture = page.picture};
}

}  // namespace cuelock::vrclient
