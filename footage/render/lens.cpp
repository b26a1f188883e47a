#include "footage/render/lens.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "sim/table/plan.hpp"

namespace cuelock::footage {

Lens::Lens(const scene::Viewpoint& view, int pixels_across, int pixels_down, Vec2 offset)
    : width(pixels_across),
      height(pixels_down),
      pixel(2 * std::tan(std::numbers::pi / 360 * scene::field_of_view_deg) / height),
      eye(view.eye()),
      forward(view.turn() * Vec3{0, 0, -1}),
      across(view.turn() * Vec3{pixel, 0, 0}),
      down(view.turn() * Vec3{0, -pixel, 0}),
      corner(forward + (offset.x - 0.5 * width) * across + (offset.y - 0.5 * height) * down) {}

PixelBox Lens::box_around(std::span<const Vec3> corners) const {
  Box seen{{1e9, 1e9}, {-1e9, -1e9}};
  for (const Vec3 point : corners) {
    const Vec3 away = point - eye;
    const double depth = dot(away, forward);
    if (std::isnan(depth)) return {};
    if (depth < 1e-3) return {0, 0, width, height};
    seen = including(seen, Vec2{dot(away, across), dot(away, down)} / (depth * pixel * pixel));
  }
  const auto within = [](double from_middle, int size) {
    return static_cast<int>(std::clamp(from_middle + 0.5 * size, 0.0, static_cast<double>(size)));
  };
  return {within(seen.low.x, width), within(seen.low.y, height), within(seen.high.x + 1, width),
          within(seen.high.y + 1, height)};
}

PixelBox Lens::box_around(Vec3 centre, Vec3 reach) const {
  std::array<Vec3, 8> corners;
  for (unsigned index = 0; index < corners.size(); ++index) {
    const auto side = [&](unsigned bit) { return (index & bit) != 0 ? 1.0 : -1.0; };
    corners[index] = centre + Vec3{side(1) * reach.x, side(2) * reach.y, side(4) * reach.z};
  }
  return box_around(corners);
}

}  // namespace cuelock::footage
