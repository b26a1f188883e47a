#pragma once

#include <QTimer>

#include "vrclient/desktop/desktop_client.hpp"
#include "vrclient/view/qml_scene.hpp"

namespace cuelock::vrclient {

/// The client in a window. It draws only when something has changed.
class DesktopWindow {
 public:
  explicit DesktopWindow(GameSession& session, QSize size = {1280, 800})
      : client_(session), scene_(window_, "DesktopScene.qml", {{"client", QVariant::fromValue(&client_)}}) {
    window_.setTitle("Cuelock");
    window_.setColor(Qt::black);
    window_.setMinimumSize({800, 500});
    window_.resize(size);
    // Frames keep motion in step with the display, and the timer keeps the match going when there are none.
    QObject::connect(&window_, &QQuickWindow::afterAnimating, &timer_, [this] {
      client_.tick();
      // Qt has laid this frame out already, so a page that has just changed would be drawn with its rows overlapping.
      QMetaObject::invokeMethod(&scene_.root(), "layOut");
    });
    QObject::connect(&timer_, &QTimer::timeout, &timer_, [this] { client_.tick(); });
    QObject::connect(&client_, &DesktopClient::leaving, &window_, &QWindow::close, Qt::QueuedConnection);
    QObject::connect(&window_, &QWindow::activeChanged, &timer_, [this] { client_.letGo(); });
    timer_.start(16);
    window_.show();
  }

  /// Hiding waits for the render thread, which must not be drawing the scene as it is destroyed.
  ~DesktopWindow() { window_.hide(); }
  DesktopWindow(const DesktopWindow&) = delete;
  DesktopWindow& operator=(const DesktopWindow&) = delete;

  DesktopClient& client() { return client_; }
  QQuickWindow& window() { return window_; }

 private:
  DesktopClient client_;
  QQuickWindow window_;
  QmlScene scene_;
  QTimer timer_;
};

}  // namespace cuelock::vrclient
