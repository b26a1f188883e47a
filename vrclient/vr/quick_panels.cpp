#include "vrclient/vr/quick_panels.hpp"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QWindow>

namespace cuelock::vrclient {

void RayMouse::send(QEvent::Type type, Qt::MouseButton button) const {
  QMouseEvent event(type, at_, at_, button, down_ ? Qt::LeftButton : Qt::NoButton, Qt::NoModifier);
  QCoreApplication::sendEvent(&window_, &event);
}

void RayMouse::move(const PanelSheet* sheet, Vec2 place) {
  const auto* met = dynamic_cast<const QuickSheet*>(sheet);
  if (met == nullptr) release();
  const QPointF next = met != nullptr ? met->item->mapToScene({place.x, place.y}) : QPointF(1, 1);
  if (next == at_) return;
  at_ = next;
  send(QEvent::MouseMove, Qt::NoButton);
}

void RayMouse::press() {
  down_ = true;
  send(QEvent::MouseButtonPress, Qt::LeftButton);
}

void RayMouse::release() {
  if (!down_) return;
  down_ = false;
  send(QEvent::MouseButtonRelease, Qt::LeftButton);
}

}  // namespace cuelock::vrclient
