#include "vrclient/vr_play/floating_panel.hpp"

#include <algorithm>
#include <utility>

#include "sim/math/elementary.hpp"

namespace cuelock::vrclient {
namespace {

constexpr double menu_distance = 1.05;  ///< m
constexpr double board_distance = 2.3;
/// The height of the scoreboard's lower edge above the cloth, at which it hides none of a snooker table.
constexpr double board_edge_standing = 0.45;
constexpr double board_edge_seated = 0.25;

Frame ahead_of(const Frame& head, double distance, double height) {
  return upright(at_height(plan(head.position) + distance * heading(yaw_of(head)), height), yaw_of(head));
}

/// Within a turn of the head, and neither much nearer nor much further than it was put.
bool is_in_sight(const Frame& panel, const Frame& head, double distance) {
  const Vec2 to_panel = plan(panel.position - head.position);
  return std::abs(length(to_panel) / distance - 1) < 0.35 && dot(unit(to_panel), heading(yaw_of(head))) > heading(55).x;
}

}  // namespace

Vec3 FloatingPanel::place_of(Vec2 on_sheet) const {
  const Vec2 middle = sheet->size() / 2;
  return frame * (metres_a_pixel * Vec3{on_sheet.x - middle.x, middle.y - on_sheet.y, 0});
}

std::optional<FloatingPanel::Hit> FloatingPanel::hit(const Frame& pointer) const {
  const Frame ray = frame.inverse() * pointer;
  const Vec3 along = ray.forward();
  if (ray.position.z <= 0 || along.z > -0.05) return std::nullopt;
  const double distance = ray.position.z / -along.z;
  const Vec2 met = plan(ray.position + distance * along) / metres_a_pixel;
  const Vec2 at = sheet->size() / 2 + Vec2{met.x, -met.y};
  return sheet->covers(at) ? std::optional(Hit{at, distance}) : std::nullopt;
}

void PanelLayout::update(const Frame& room, const Frame& head, const Needs& needs) {
  const Frame to_room = room.inverse();
  const bool opened = std::exchange(menu_openings_, needs.menu_openings) != needs.menu_openings;
  if (opened || (needs.menu_follows && !is_in_sight(room * menu_in_room_, head, menu_distance))) {
    menu_in_room_ = to_room * ahead_of(head, menu_distance, std::max(head.position.z - 0.22, 0.5));
  }
  menu.frame = room * menu_in_room_;

  const double half_height = board.sheet != nullptr ? board.metres_a_pixel * board.sheet->size().y / 2 : 0;
  const Frame wanted =
      ahead_of(head, board_distance, (needs.seated ? board_edge_seated : board_edge_standing) + half_height);
  const Frame current = board_in_room_ ? room * *board_in_room_ : wanted;
  board.frame = is_in_sight(current, head, board_distance) ? current : wanted;
  board.frame.position.z = wanted.position.z;
  board_in_room_ = to_room * board.frame;
}

void PanelLayout::reset() {
  menu_openings_.reset();
  board_in_room_.reset();
}

}  // namespace cuelock::vrclient
