#include "vrclient/view/panel_models.hpp"

#include <tuple>
#include <utility>

#include "vrclient/menu/icon.hpp"

namespace cuelock::vrclient {

void RowModel::set(const Row& row, bool shares_line) {
  const auto appearance = [](const Row& of) {
    return std::tuple_cat(
        std::tie(of.id, of.label, of.value, of.detail, of.strong, of.icon, of.on, of.level, of.destructive),
        std::tuple(!of.press, !of.step));
  };
  if (appearance(row) == appearance(row_) && shares_line == shares_line_) return;
  row_ = row;
  shares_line_ = shares_line;
  Q_EMIT changed();
}

QString RowModel::glyph() const {
  return row_.icon == Icon::none ? QString() : QChar(static_cast<char16_t>(row_.icon));
}

QString RowModel::command() const {
  const std::optional<Command> same = command_for(row_);
  return same ? QString::fromUtf8(info_of(*same).name) : QString();
}

void RowList::set(const std::vector<Row>& rows, std::optional<std::size_t> ringed) {
  const std::vector<bool> halves = half_rows(rows);
  for (std::size_t index = 0; index < rows.size(); ++index) rows_.at(index)->set(rows[index], halves[index]);
  const auto size = static_cast<int>(rows.size());
  if (std::exchange(count_, size) != size) Q_EMIT changed();
  const int focused = ringed ? static_cast<int>(*ringed) : -1;
  if (std::exchange(focused_, focused) != focused) Q_EMIT focusMoved();
}

void PageModel::set(Menu& menu, const MenuFocus& focus) {
  const Page page = menu.page();
  PageLook contents = page_look(page, menu, focus);
  const bool is_new = !contents.is_same_page(shown_);
  if (contents != shown_) {
    shown_ = std::move(contents);
    Q_EMIT changed();
  }
  rows_.set(page.rows, focus.shown() ? focus.row_of(page) : std::nullopt);
  if (shown_.typing) {
    const auto key = static_cast<std::size_t>(focus.keyboard().focused());
    keys_.set(key_rows(focus.keyboard()), focus.shown() ? std::optional(key) : std::nullopt);
  }
  if (is_new) Q_EMIT turned();
}

}  // namespace cuelock::vrclient
