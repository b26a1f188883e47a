#pragma once

#include <QQmlApplicationEngine>
#include <QQuickWindow>

#include "editor/shell/editor.hpp"

namespace cuelock::editor {

/// Call it before the application is made.
void prepare_application();

/// The editor's window, which must not outlive it.
class EditorWindow {
 public:
  /// Throws if its QML cannot be loaded.
  explicit EditorWindow(Editor& editor);

  QQuickWindow& window() const { return *window_; }

 private:
  QQmlApplicationEngine engine_;
  QQuickWindow* window_ = nullptr;
};

}  // namespace cuelock::editor
