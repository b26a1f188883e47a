#pragma once

#include <QQuickItem>

#include "vrclient/vr_play/floating_panel.hpp"

namespace cuelock::vrclient {

/// A QML item as a panel's sheet.
struct QuickSheet : PanelSheet {
  QQuickItem* item = nullptr;  ///< All that is on the quad.
  QQuickItem* card = nullptr;  ///< The part of that which is not empty.

  Vec2 size() const override { return {item->width(), item->height()}; }
  bool covers(Vec2 place) const override { return card->contains(card->mapFromItem(item, {place.x, place.y})); }
};

/// Sends mouse events to the headset's window, which has no real mouse.
class RayMouse : public PanelMouse {
 public:
  explicit RayMouse(QWindow& window) : window_(window) {}

  /// The sheet must be a QuickSheet.
  void move(const PanelSheet* sheet, Vec2 place) override;
  void press() override;
  void release() override;

 private:
  void send(QEvent::Type type, Qt::MouseButton button) const;

  QWindow& window_;
  QPointF at_;
  bool down_ = false;
};

}  // namespace cuelock::vrclient
