#include "scene/model/viewpoint.hpp"

#include <algorithm>
#include <numbers>

#include "sim/table/plan.hpp"

namespace cuelock::scene {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

double half_height() {
  return std::tan(radians_per_degree * field_of_view_deg / 2);
}

}  // namespace

std::optional<Vec2> meet_level(const Ray& ray, double z) {
  const double reach = (z - ray.origin.z) / ray.direction.z;
  if (!(reach > 0 && reach < 100)) return std::nullopt;
  return plan(ray.origin + reach * ray.direction);
}

Attitude Viewpoint::turn() const {
  return turn_by({0, 0, radians_per_degree * (yaw_deg - 90)}) * turn_by({radians_per_degree * (90 - pitch_deg), 0, 0});
}

Vec3 Viewpoint::eye() const {
  return target + turn() * Vec3{0, 0, distance};
}

Ray Viewpoint::ray_through(Vec2 place) const {
  return {eye(), turn() * unit(at_height(half_height() * place, -1))};
}

Vec2 Viewpoint::place_of(Vec3 point) const {
  const Vec3 seen = inverse(turn()) * (point - eye());
  return plan(seen) / (-seen.z * half_height());
}

Viewpoint framing(const Table& table, double yaw_deg, double pitch_deg, double aspect) {
  Viewpoint view{{}, yaw_deg, pitch_deg, 4 * length(bounds(table).high)};
  const std::vector<Vec2> frame = points_along(table.frame());
  // Perspective makes the near side larger, so the size and the centre are refined together.
  for (int round = 0; round < 24; ++round) {
    Box seen{{1e9, 1e9}, {-1e9, -1e9}};
    for (const Vec2 corner : frame) {
      for (const double z : {table.rail_height(), -0.15}) seen = including(seen, view.place_of(at_height(corner, z)));
    }
    const Vec2 middle = 0.5 * (seen.low + seen.high);
    const Vec2 half = 0.5 * (seen.high - seen.low);
    view.target += view.turn() * at_height(0.5 * view.distance * half_height() * middle, 0);
    view.distance *= std::pow(std::max(half.x / aspect, half.y) / 0.94, 0.4);
  }
  // It orbits a point on the cloth.
  if (const std::optional<Vec2> centre = meet_level(view.ray_through({}), 0)) {
    view.distance = length(view.eye() - at_height(*centre, 0));
    view.target = at_height(*centre, 0);
  }
  return view;
}

}  // namespace cuelock::scene
