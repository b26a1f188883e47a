#include "vrclient/vr/floating_panel.hpp"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QWindow>
#include <algorithm>
#include <utility>

#include "sim/math/elementary.hpp"

namespace cuelock::vrclient {
namespace {

constexpr double menu_distance = 1.05;  ///< m
constexpr double board_distance = 2.3;
/// The height of the scoreboard's centre above the cloth, at which it hides none of a snooker table from a standing
/// player.
constexpr double board_height = 1.02;

Frame ahead_of(const Frame& head, double distance, double height) {
  return upright(at_height(plan(head.position) + distance * heading(yaw_of(head)), height), yaw_of(head));
}

}  // namespace

std::optional<FloatingPanel::Hit> FloatingPanel::hit(const Frame& pointer) const {
  const Frame ray = frame.inverse() * pointer;
  const Vec3 along = ray.forward();
  if (ray.position.z <= 0 || along.z > -0.05) return std::nullopt;
  const double distance = ray.position.z / -along.z;
  const Vec2 met = plan(ray.position + distance * along) / metres_a_pixel;
  const QPointF at = sheet->mapToScene({sheet->width() / 2 + met.x, sheet->height() / 2 - met.y});
  return card->contains(card->mapFromScene(at)) ? std::optional(Hit{at, distance}) : std::nullopt;
}

void PanelLayout::update(const Frame& room, const Frame& head, std::uint64_t menu_openings) {
  const Frame to_room = room.inverse();
  if (std::exchange(menu_openings_, menu_openings) != menu_openings) {
    menu_in_room_ = to_room * ahead_of(head, menu_distance, std::max(head.position.z - 0.22, 0.5));
  }
  menu.frame = room * menu_in_room_;

  const Frame wanted = ahead_of(head, board_distance, board_height);
  const Frame current = board_in_room_ ? room * *board_in_room_ : wanted;
  const bool in_sight = length(current.position - wanted.position) < 0.9 * board_distance;
  board.frame = in_sight ? current : wanted;
  board.frame.position.z = wanted.position.z;
  board_in_room_ = to_room * board.frame;
}

void PanelLayout::reset() {
  menu_openings_ = 0;
  board_in_room_.reset();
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
