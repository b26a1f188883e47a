#include "vrclient/view/panel_models.hpp"

#include <tuple>
#include <utility>

namespace cuelock::vrclient {

void RowModel::set(const Row& row) {
  const auto appearance = [](const Row& of) {
    return std::tuple_cat(std::tie(of.id, of.label, of.value, of.detail, of.half, of.strong),
                          std::tuple(!of.press, !of.step));
  };
  if (appearance(row) == appearance(row_)) return;
  row_ = row;
  Q_EMIT changed();
}

void RowList::set(const std::vector<Row>& rows) {
  for (std::size_t index = 0; index < rows.size(); ++index) rows_.at(index)->set(rows[index]);
  const auto size = static_cast<int>(rows.size());
  if (std::exchange(count_, size) != size) Q_EMIT changed();
}

void PageModel::set(Menu& menu) {
  const Page page = menu.page();
  const std::optional<TextEntry>& entry = menu.typing();
  Contents contents{.title = page.title,
                    .text = page.text,
                    .footnote = page.footnote,
                    .code = page.code,
                    .notice = entry ? entry->fault : menu.session.notices.text(),
                    .typed = entry ? entry->text : "",
                    .typing = entry.has_value(),
                    .selected = entry && entry->untouched,
                    .can_go_back = menu.can_go_back()};
  rows_.set(page.rows);
  if (contents == shown_) return;
  shown_ = std::move(contents);
  Q_EMIT changed();
}

void BallModel::set(const BallLook& look) {
  look_ = look;
  Q_EMIT changed();
}

void ScoreLineModel::set(const ScoreLine& line, const Game& game) {
  for (std::size_t index = 0; index < line.balls.size(); ++index) balls_.at(index)->set(game.look(line.balls[index]));
  line_ = line;
  Q_EMIT changed();
}

void ScoreboardModel::set(Scoreboard board, const Game& game) {
  if (board == board_) return;
  for (std::size_t index = 0; index < board.lines.size(); ++index) lines_.at(index)->set(board.lines[index], game);
  board_ = std::move(board);
  Q_EMIT changed();
}

}  // namespace cuelock::vrclient
