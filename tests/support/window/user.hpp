#pragma once

#include <QQuickItem>
#include <QQuickWindow>
#include <functional>
#include <string>

namespace cuelock::test {

/// Runs the event loop until the condition holds. Throws after a time that only a hang could reach.
void until(const std::function<bool()>& met, const std::string& what);

/// Works a window as a person does, by what can be seen in it.
class User {
 public:
  explicit User(QQuickWindow& window);

  /// All the words that are visible, a line for each item.
  std::string reads() const;
  bool sees(const std::string& words) const { return reads().find(words) != std::string::npos; }
  void awaits(const std::string& words) const;
  /// Whether any item with those words in it could take them for markup.
  bool sees_as_markup(const std::string& words) const;

  /// The topmost visible item with that object name or that very text, or else whose text starts so. It waits for one.
  QQuickItem& finds(const std::string& name) const;
  /// The point of the window at a share of an item's width and height.
  QPointF place_in(const std::string& name, QPointF share = {0.5, 0.5}) const;

  void clicks(const std::string& name) const { clicks_at(place_in(name)); }
  /// Opens a combo box or a menu, and clicks one of its entries.
  void picks(const std::string& list, const std::string& choice) const {
    clicks(list);
    clicks(choice);
  }
  void clicks_at(QPointF place) const;
  /// `midway` is called while the button is still down.
  void drags(QPointF from, QPointF to, const std::function<void()>& midway = [] {}) const;
  /// As a menu would show them: "Ctrl+O".
  void presses(const char* keys) const;
  void types(const std::string& words) const;
  void fills(const std::string& field, const std::string& words) const;
  /// Scrolls a pane until the item with that object name is in view.
  void scrolls_to(const std::string& name, const std::string& pane) const;
  void drops(const std::string& file) const;
  /// Types a path into the file dialog, once it is open, and accepts it.
  void chooses_file(const std::string& file) const;

  QImage looks() const { return window_.grabWindow(); }

 private:
  /// Lays the window out, as drawing it would.
  void settle() const;
  void focus() const;

  QQuickWindow& window_;
};

}  // namespace cuelock::test
