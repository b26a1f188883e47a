#include "vrclient/vr_play/ray_pointer.hpp"

#include <utility>

#include "scene/model/viewpoint.hpp"

namespace cuelock::vrclient {
namespace {

/// The ray reaches the scoreboard only while the cosine of the angle between it and the player's gaze is above this.
constexpr double looking_at_cosine = 0.85;

}  // namespace

RayPointer::RayPointer(HeadsetDevice& headset, PanelMouse& mouse, VrInput& input, const Locomotion& locomotion,
                       const PanelLayout& panels)
    : headset_(headset), input_(input), locomotion_(locomotion), panels_(panels), mouse_(mouse) {}

RayPointer::Outcome RayPointer::point_at_panels(Mode mode) {
  const bool in_menu = mode != Mode::table && mode != Mode::stroke;
  if (!in_menu) menu_hand_.reset();
  for (const HandSide side : both_hands) {
    if (in_menu && input_.buttons(side).trigger.pressed) menu_hand_ = side;
  }
  const HandSide side = menu_hand_.value_or(input_.hand(input_.grip()).aim.known ? input_.grip() : input_.bridge());
  const ButtonState trigger = input_.buttons(side).trigger;
  if (!trigger.held) mouse_.release();
  if (!input_.hand(side).aim.known || locomotion_.overhead()) {
    mouse_.move(nullptr, {});
    return {};
  }

  const Frame ray = ray_of(side);
  const Frame head = locomotion_.head();
  std::optional<FloatingPanel::Hit> hit;
  const FloatingPanel& panel = in_menu ? panels_.menu : panels_.board;
  if (mode != Mode::stroke) hit = panel.hit(ray);
  if (hit && !in_menu &&
      dot(head.forward(), unit(panels_.board.place_of(hit->at) - head.position)) < looking_at_cosine) {
    hit.reset();
  }
  mouse_.move(hit ? panel.sheet : nullptr, hit ? hit->at : Vec2());
  if (hit || in_menu) {
    if (hit || mode != Mode::corners) add_beam(ray, hit ? hit->distance : 0.5);
    if (input_.buttons(input_.grip()).trigger.pressed) input_.consume_grip_trigger();
  }
  if (trigger.pressed && hit && mode != Mode::cue_fitting) {
    headset_.pulse(side, 0.15, 0.01);
    mouse_.press();
  }
  return {.pressed = trigger.pressed, .on_panel = hit.has_value(), .hand = side, .free = !hit && !in_menu};
}

void RayPointer::point_at_cloth(Shooter& shooter, double height) {
  const Frame ray = ray_of(input_.grip());
  const std::optional<Vec2> point = scene::meet_level({ray.position, ray.forward()}, height);
  const double reach = point ? length(at_height(*point, height) - ray.position) : 0;
  const bool near = point && reach < 6;
  add_beam(ray, near ? reach : 0.5);
  // Pulling a trigger jogs the hand, so the ball goes where it was last seen.
  if (input_.buttons(input_.grip()).trigger.pressed) {
    input_.consume_grip_trigger();
    if (near) shooter.click();
  } else if (point && near) {
    shooter.point_at(*point);
  }
}

void RayPointer::add_beam(const Frame& ray, double reach) {
  const auto along = scene::turn_towards(ray.forward());
  const scene::Colour colour = scene::colour_of(0x9fd8ff);
  const double dot_size = 0.003 + 0.002 * reach;
  beams_.push_back({ray.position, along, {reach, 0.0012, 0.0012}, colour});
  beams_.push_back({ray.position + (reach - 2 * dot_size) * ray.forward(), along, {dot_size, dot_size, dot_size}});
}

void RayPointer::mark(Vec3 in_room, double radius, std::uint32_t colour) {
  // A beam's mesh runs from its origin along +x.
  const Vec3 start = locomotion_.room() * in_room - Vec3{0, 0, radius};
  beams_.push_back({start, scene::turn_towards({0, 0, 1}), {2 * radius, radius, radius}, scene::colour_of(colour)});
}

std::vector<scene::Placement> RayPointer::take_beams() {
  return std::exchange(beams_, {});
}

}  // namespace cuelock::vrclient
