#include "tests/support/window/user.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QMimeData>
#include <QTest>
#include <map>
#include <optional>
#include <utility>

namespace cuelock::test {
namespace {

/// In the order in which they are painted.
void gather(QQuickItem& item, std::vector<QQuickItem*>& visible) {
  if (!item.isVisible()) return;
  visible.push_back(&item);
  std::multimap<qreal, QQuickItem*> children;
  for (QQuickItem* child : item.childItems()) children.emplace(child->z(), child);
  for (const auto& [z, child] : children) gather(*child, visible);
}

std::vector<QQuickItem*> visible_items(const QQuickWindow& window) {
  std::vector<QQuickItem*> visible;
  gather(*window.contentItem(), visible);
  // A list keeps rows that it has scrolled away, or will use again.
  std::erase_if(visible, [](const QQuickItem* item) {
    // One that has yet to lay out its children has no height, wherever it is.
    if (item->height() == 0 && item->inherits("QQuickBasePositioner")) return false;
    for (const QQuickItem* outer = item->parentItem(); outer != nullptr; outer = outer->parentItem()) {
      if (outer->clip() && !outer->boundingRect().intersects(item->mapRectToItem(outer, item->boundingRect())))
        return true;
    }
    return false;
  });
  return visible;
}

std::string words_of(const QQuickItem& item) {
  const bool shows_words =
      item.inherits("QQuickText") || item.inherits("QQuickTextEdit") || item.inherits("QQuickTextInput");
  return shows_words ? item.property("text").toString().toStdString() : "";
}

void polish_all(const QQuickWindow& window) {
  for (QQuickItem* item : visible_items(window)) item->ensurePolished();
}

}  // namespace

void until(const std::function<bool()>& met, const std::string& what) {
  if (!QTest::qWaitFor(met, 180'000)) throw std::runtime_error("waited in vain for " + what);
}

User::User(QQuickWindow& window) : window_(window) {
  until([&] { return window.isExposed(); }, "the window");
  focus();
}

void User::focus() const {
  window_.requestActivate();
  until([&] { return QGuiApplication::focusWindow() == &window_; }, "the focus");
}

void User::settle() const {
  QCoreApplication::processEvents();
  polish_all(window_);
}

std::string User::reads() const {
  // A list that grows with its rows makes more of them in each pass.
  std::string all;
  for (std::optional<std::string> last; last != all;) {
    last = std::exchange(all, "");
    settle();
    for (const QQuickItem* item : visible_items(window_)) {
      if (const std::string words = words_of(*item); !words.empty()) all += words + "\n";
    }
  }
  return all;
}

void User::awaits(const std::string& words) const {
  try {
    until([&] { return sees(words); }, "\"" + words + "\"");
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(error.what() + (" among:\n" + reads()));
  }
}

bool User::sees_as_markup(const std::string& words) const {
  return std::ranges::any_of(visible_items(window_), [&](const QQuickItem* item) {
    return words_of(*item).find(words) != std::string::npos && item->property("textFormat").toInt() != Qt::PlainText;
  });
}

QQuickItem& User::finds(const std::string& name) const {
  QQuickItem* named = nullptr;
  QQuickItem* exact = nullptr;
  QQuickItem* starting = nullptr;
  until(
      [&] {
        settle();
        for (QQuickItem* item : visible_items(window_)) {
          if (item->objectName().toStdString() == name) named = item;
          if (words_of(*item) == name) exact = item;
          if (words_of(*item).starts_with(name)) starting = item;
        }
        return named != nullptr || starting != nullptr;
      },
      name);
  if (named != nullptr) return *named;
  return exact != nullptr ? *exact : *starting;
}

QPointF User::place_in(const std::string& name, QPointF share) const {
  const QQuickItem& item = finds(name);
  // Nested layouts, as in a dialog that has just opened, can take several passes to put it in its place.
  const auto place = [&] { return item.mapToScene({share.x() * item.width(), share.y() * item.height()}); };
  for (QPointF last(-1, -1); std::exchange(last, place()) != place();) polish_all(window_);
  return place();
}

void User::clicks_at(QPointF place) const {
  QTest::mouseClick(&window_, Qt::LeftButton, {}, place.toPoint());
}

void User::drags(QPointF from, QPointF to, const std::function<void()>& midway) const {
  QTest::mousePress(&window_, Qt::LeftButton, {}, from.toPoint());
  QTest::mouseMove(&window_, ((from + to) / 2).toPoint());
  QTest::mouseMove(&window_, to.toPoint());
  midway();
  QTest::mouseRelease(&window_, Qt::LeftButton, {}, to.toPoint());
}

void User::presses(const char* keys) const {
  QTest::keySequence(&window_, QKeySequence(keys));
}

void User::types(const std::string& words) const {
  for (const char letter : words) QTest::keyClick(&window_, letter);
}

void User::fills(const std::string& field, const std::string& words) const {
  clicks(field);
  presses("Ctrl+A");
  presses("Backspace");
  types(words);
}

void User::scrolls_to(const std::string& name, const std::string& pane) const {
  QQuickItem& outer = finds(pane);
  std::vector<QQuickItem*> inside;
  gather(outer, inside);
  const auto found = std::ranges::find(inside, QString::fromStdString(name), &QObject::objectName);
  if (found == inside.end()) throw std::runtime_error("there is no " + name + " in " + pane);
  const double below = (*found)->mapToItem(&outer, {}).y() - outer.height() / 2;
  const double lowest = std::max(0.0, outer.property("contentHeight").toDouble() - outer.height());
  outer.setProperty("contentY", std::clamp(outer.property("contentY").toDouble() + below, 0.0, lowest));
}

void User::drops(const std::string& file) const {
  QMimeData dragged;
  dragged.setUrls({QUrl::fromLocalFile(QString::fromStdString(file))});
  const QPoint middle(window_.width() / 2, window_.height() / 2);
  QDragEnterEvent enter(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
  QDropEvent drop(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
  QCoreApplication::sendEvent(&window_, &enter);
  QCoreApplication::sendEvent(&window_, &drop);
}

void User::chooses_file(const std::string& file) const {
  QFileDialog* dialog = nullptr;
  until([&] { return (dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) != nullptr; },
        "a file dialog");
  auto* name = dialog->findChild<QWidget*>("fileNameEdit");
  name->setProperty("text", QString::fromStdString(file));
  QTest::keyClick(name, Qt::Key_Return);
  until([] { return QApplication::activeModalWidget() == nullptr; }, "the file dialog to close");
  focus();
}

}  // namespace cuelock::test
