#include "vrclient/panels.hpp"

#include <QColor>

namespace cuelock::vrclient {
namespace {

QString words(const std::string& text) {
  return QString::fromStdString(text);
}

QVariantList list_of(const std::vector<Row>& rows) {
  QVariantList list;
  for (const Row& row : rows) {
    list.push_back(QVariantMap{{"label", words(row.label)},
                               {"value", words(row.value)},
                               {"key", words(row.key())},
                               {"detail", words(row.detail)},
                               {"half", row.half},
                               {"presses", static_cast<bool>(row.press)},
                               {"steps", static_cast<bool>(row.step)},
                               {"strong", row.strong}});
  }
  return list;
}

QVariantMap map_of(Menu& menu) {
  const Page page = menu.page();
  const std::optional<Typing>& typing = menu.typing();
  return {{"title", words(page.title)},
          {"text", words(page.text)},
          {"code", words(page.code)},
          {"rows", list_of(page.rows)},
          {"back", menu.can_go_back()},
          {"notice", words(typing ? typing->fault : menu.club.notice())},
          {"typing", typing.has_value()},
          {"typed", words(typing ? typing->text : "")},
          {"selected", typing && typing->untouched}};
}

QVariantMap map_of(const Scoreboard& board, const Game& game) {
  QVariantList lines;
  for (const ScoreLine& line : board.lines) {
    QVariantList balls;
    for (const BallId ball : line.balls) {
      const BallLook look = game.look(ball);
      balls.push_back(
          QVariantMap{{"colour", QColor::fromRgb(look.colour)}, {"number", look.number}, {"striped", look.striped}});
    }
    lines.push_back(QVariantMap{{"name", words(line.name)},
                                {"detail", words(line.detail)},
                                {"racks", line.racks},
                                {"points", line.points ? QString::number(*line.points) : QString()},
                                {"toPlay", line.to_play},
                                {"balls", balls}});
  }
  return {{"title", words(board.title)},
          {"lines", lines},
          {"prompt", words(board.prompt)},
          {"ruling", words(board.ruling)},
          {"foul", board.foul},
          {"clock", board.clock_s.value_or(-1)},
          {"status", words(board.status)},
          {"notice", words(board.notice)}};
}

}  // namespace

void Panels::refresh() {
  if (open_ || menu_.is_open() || page_map_.isEmpty()) {
    if (QVariantMap page = map_of(menu_); page != page_map_ || open_ != menu_.is_open()) {
      page_map_ = std::move(page);
      open_ = menu_.is_open();
      Q_EMIT pageChanged();
    }
  }
  if (Scoreboard board = scoreboard(menu_.club, menu_.shooter); board != board_) {
    board_map_ = map_of(board, menu_.club.projector().state().game());
    board_ = std::move(board);
    Q_EMIT boardChanged();
  }
  if (QVariantList shortcuts = list_of(menu_.shortcuts()); shortcuts != shortcut_list_) {
    shortcut_list_ = std::move(shortcuts);
    Q_EMIT shortcutsChanged();
  }
}

void Panels::work(const std::vector<Row>& rows, const QString& key, int way) {
  const auto row = std::ranges::find(rows, key.toStdString(), &Row::key);
  if (row == rows.end()) return;
  if (way == 0 && row->press) row->press();
  if (way != 0 && row->step) row->step(way);
  menu_.shooter.follow();
  menu_.follow();
  refresh();
}

void Panels::press(const QString& key) {
  work(menu_.page().rows, key, 0);
}

void Panels::step(const QString& key, int way) {
  work(menu_.page().rows, key, way);
}

void Panels::shortcut(const QString& key) {
  work(menu_.shortcuts(), key, 0);
}

void Panels::back() {
  menu_.back();
  refresh();
}

void Panels::close() {
  menu_.close();
  refresh();
}

void Panels::type(const QString& letters) {
  menu_.type(letters.toStdString());
  refresh();
}

void Panels::erase() {
  menu_.erase();
  refresh();
}

void Panels::enter() {
  menu_.enter();
  refresh();
}

}  // namespace cuelock::vrclient
