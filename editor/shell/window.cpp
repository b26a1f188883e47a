#include "editor/shell/window.hpp"

#include <QCoreApplication>

namespace cuelock::editor {

void prepare_application() {
  QCoreApplication::setOrganizationName("cuelock");
  QCoreApplication::setApplicationName("cuelock-editor");
  QCoreApplication::setApplicationVersion(Editor::version());
}

EditorWindow::EditorWindow(Editor& editor) {
  engine_.addImportPath("qrc:/qt/qml");
  engine_.setInitialProperties({{"editor", QVariant::fromValue(&editor)}});
  engine_.load("qrc:/qt/qml/Cuelock/Editor/Main.qml");
  window_ = qobject_cast<QQuickWindow*>(engine_.rootObjects().value(0));
  if (window_ == nullptr) throw std::runtime_error("the window could not be loaded. Is a QML module of Qt missing?");
}

}  // namespace cuelock::editor
