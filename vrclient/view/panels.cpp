#include "vrclient/view/panels.hpp"

#include <algorithm>
#include <utility>

namespace cuelock::vrclient {

void Panels::refresh() {
  if (open_ || menu_.is_open()) page_.set(menu_);
  if (std::exchange(open_, menu_.is_open()) != menu_.is_open()) Q_EMIT openChanged();
  board_.set(scoreboard(menu_.session, menu_.shooter), menu_.session.current.playback().state().game());
  std::vector<Row> rows = shortcut_rows(menu_);
  std::ranges::reverse(rows);
  shortcuts_.set(rows);
}

void Panels::activate(const std::vector<Row>& rows, const QString& key, int way) {
  const auto row = std::ranges::find(rows, key.toStdString(), &Row::key);
  if (row == rows.end()) return;
  if (way == 0 && row->press) row->press();
  if (way != 0 && row->step) row->step(way);
  menu_.shooter.follow();
  menu_.follow();
  refresh();
}

void Panels::press(const QString& key) {
  activate(menu_.page().rows, key, 0);
}

void Panels::step(const QString& key, int way) {
  activate(menu_.page().rows, key, way);
}

void Panels::shortcut(const QString& key) {
  activate(shortcut_rows(menu_), key, 0);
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
