#include "vrclient/panes.hpp"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QWindow>

namespace cuelock::vrclient {

std::optional<Pane::Hit> Pane::hit(const Frame& pointer) const {
  const Frame ray = frame.inverse() * pointer;
  const Vec3 along = ray.forward();
  if (ray.position.z <= 0 || along.z > -0.05) return std::nullopt;
  const double distance = ray.position.z / -along.z;
  const Vec2 met = plan(ray.position + distance * along) / metres_a_pixel;
  const QPointF at = sheet->mapToScene({sheet->width() / 2 + met.x, sheet->height() / 2 - met.y});
  return card->contains(card->mapFromScene(at)) ? std::optional(Hit{at, distance}) : std::nullopt;
}

Vec3 Pane::place_of(QPointF at) const {
  const QPointF local = sheet->mapFromScene(at);
  return frame * (metres_a_pixel * Vec3{local.x() - sheet->width() / 2, sheet->height() / 2 - local.y(), 0});
}

void RayMouse::send(QEvent::Type type, Qt::MouseButton button) const {
  QMouseEvent event(type, at_, at_, button, down_ ? Qt::LeftButton : Qt::NoButton, Qt::NoModifier);
  QCoreApplication::sendEvent(&window_, &event);
}

void RayMouse::move(std::optional<QPointF> at) {
  if (!at) release();
  const QPointF next = at.value_or(QPointF(1, 1));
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
