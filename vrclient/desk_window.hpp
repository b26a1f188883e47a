#pragma once

#include <QTimer>

#include "vrclient/desk.hpp"
#include "vrclient/qml_scene.hpp"

namespace cuelock::vrclient {

/// The client in a window. It draws only when something has changed.
class DeskWindow {
 public:
  explicit DeskWindow(Club& club, QSize size = {1280, 800})
      : desk_(club), scene_(window_, "DeskScene.qml", {{"desk", QVariant::fromValue(&desk_)}}) {
    window_.setTitle("Cuelock");
    window_.setColor(Qt::black);
    window_.setMinimumSize({800, 500});
    window_.resize(size);
    // Frames keep motion in step with the display, and the timer keeps the match going when there are none.
    QObject::connect(&window_, &QQuickWindow::afterAnimating, &timer_, [this] {
      desk_.tick();
      // Qt has laid this frame out already, so a page that has just changed would be drawn in a heap.
      QMetaObject::invokeMethod(&scene_.root(), "layOut");
    });
    QObject::connect(&timer_, &QTimer::timeout, &timer_, [this] { desk_.tick(); });
    QObject::connect(&desk_, &Desk::leaving, &window_, &QWindow::close, Qt::QueuedConnection);
    QObject::connect(&window_, &QWindow::activeChanged, &timer_, [this] { desk_.letGo(); });
    timer_.start(16);
    window_.show();
  }

  /// Hiding waits for the render thread, which must not be drawing the scene as it is destroyed.
  ~DeskWindow() { window_.hide(); }
  DeskWindow(const DeskWindow&) = delete;
  DeskWindow& operator=(const DeskWindow&) = delete;

  Desk& desk() { return desk_; }
  QQuickWindow& window() { return window_; }

 private:
  Desk desk_;
  QQuickWindow window_;
  QmlScene scene_;
  QTimer timer_;
};

}  // namespace cuelock::vrclient
