#include "sim/ball_return/nets_and_tray.hpp"

#include "sim/math/elementary.hpp"
#include "sim/physics/stepped/drop.hpp"
#include "sim/table/plan.hpp"

namespace cuelock {
namespace {

constexpr double tray_slope_deg = 2;

double widest_radius(const Table& table) {
  return std::max(table.radius(BallRole::cue), table.radius(BallRole::object));
}

}  // namespace

bool has_return(const Table& table) {
  if (table.pockets().empty()) return !table.holes().empty();
  return table.spec().pockets.collection == Collection::ball_return && table.spec().bed.shape == BedShape::rectangle;
}

Net net_of(const Table& table, std::size_t pocket) {
  const double ball = widest_radius(table);
  return {at_height(well_centre(table, pocket), -std::max(cabinet_depth + 2.5 * ball, 9.6 * ball)), 2.5 * ball};
}

Tray tray_of(const Table& table) {
  const Box frame = bounds(table);
  const double ball = widest_radius(table);
  const bool at_head = !table.holes().empty();
  // Room for every ball, and for one more under the hood.
  const double length = std::min((at_head ? 9.5 : 17.5) * 2 * ball, 0.9 * box_size(frame).y);
  const double half_width = 1.08 * ball;
  const Vec2 slope = heading(tray_slope_deg);
  const double x = at_head ? frame.low.x - half_width : frame.high.x + half_width;
  return {{x, -length / 2, 0.015 - cabinet_depth}, {0, slope.x, slope.y}, {0, -slope.y, slope.x}, length, half_width};
}

}  // namespace cuelock
