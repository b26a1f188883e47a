#include "scene/camera_rig.hpp"

#include <algorithm>

namespace cuelock::scene {

void CameraRig::set_view(const Viewpoint& view) {
  view_ = view;
  Q_EMIT moved();
}

Ray CameraRig::ray_through(double x, double y) const {
  return view_.ray_through(Vec2{2 * x - size_.x, size_.y - 2 * y} / size_.y);
}

Vec2 CameraRig::pixel_of(Vec3 point) const {
  const Vec2 place = size_.y * view_.place_of(point);
  return 0.5 * (size_ + Vec2{place.x, -place.y});
}

void CameraRig::resize(double width, double height) {
  size_ = {std::max(width, 1.0), std::max(height, 1.0)};
  Q_EMIT resized();
}

void CameraRig::steer(Viewpoint view) {
  view.pitch_deg = std::clamp(view.pitch_deg, 3.0, 90.0);
  view.target = {std::clamp(view.target.x, -3.5, 3.5), std::clamp(view.target.y, -2.0, 2.0), view.target.z};
  set_view(view);
  Q_EMIT steered();
}

void CameraRig::orbit(double right, double down) {
  steer({view_.target, view_.yaw_deg - 0.25 * right, view_.pitch_deg + 0.25 * down, view_.distance});
}

void CameraRig::pan(double right, double down) {
  const Vec3 across = view_.turn() * Vec3{1, 0, 0};
  const Vec3 ahead = at_height(perpendicular(plan(across)), 0);
  Viewpoint view = view_;
  view.target += (0.65 * view.distance / size_.y) * (down * ahead - right * across);
  steer(view);
}

void CameraRig::zoom(double steps, double x, double y) {
  Viewpoint view = view_;
  view.distance = std::clamp(view.distance * std::pow(0.85, steps), 0.12, 14.0);
  if (const std::optional<Vec2> held = meet_level(ray_through(x, y), view.target.z)) {
    view.target += (1 - view.distance / view_.distance) * at_height(*held - plan(view.target), 0);
  }
  steer(view);
}

}  // namespace cuelock::scene
