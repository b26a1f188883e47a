#pragma once

#include <QQuickItem>

#include "vrclient/play/stance.hpp"

namespace cuelock::vrclient {

/// A QML item that hangs in the room, and takes a ray for a mouse.
struct Pane {
  QQuickItem* sheet = nullptr;  ///< All that is on the quad.
  QQuickItem* card = nullptr;   ///< The part of that which is not empty.
  double metres_a_pixel = 0;
  Frame frame;  ///< Of the sheet's centre, which faces +z.

  struct Hit {
    QPointF at;  ///< In the window.
    double distance = 0;
  };
  std::optional<Hit> hit(const Frame& pointer) const;
  /// Where a point of the window is in the room.
  Vec3 place_of(QPointF at) const;
};

/// The mouse of a window that has none.
class RayMouse {
 public:
  explicit RayMouse(QWindow& window) : window_(window) {}

  /// Empty when the ray is on no pane, which also lets the button go.
  void move(std::optional<QPointF> at);
  void press();
  void release();

 private:
  void send(QEvent::Type type, Qt::MouseButton button) const;

  QWindow& window_;
  QPointF at_;
  bool down_ = false;
};

}  // namespace cuelock::vrclient
