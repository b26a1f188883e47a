#include "vrclient/vr/ray_pointer.hpp"

#include <QQuickWindow>
#include <utility>

#include "scene/model/viewpoint.hpp"

namespace cuelock::vrclient {
namespace {

/// The ray reaches the scoreboard only while the cosine of the angle between it and the player's gaze is above this.
constexpr double looking_at_cosine = 0.85;

}  // namespace

RayPointer::RayPointer(Headset& headset, VrInput& input, const Locomotion& locomotion, const PanelLayout& panels)
    : headset_(headset), input_(input), locomotion_(locomotion), panels_(panels), mouse_(headset.window()) {}

RayPointer::Outcome RayPointer::point_at_panels(Mode mode) {
  const bool in_menu = mode == Mode::menu || mode == Mode::cue_fitting;
  if (!in_menu) menu_hand_.reset();
  for (const HandSide side : both_hands) {
    if (in_menu && input_.buttons(side).trigger.pressed) menu_hand_ = side;
  }
  const HandSide side = menu_hand_.value_or(input_.grip());
  const ButtonState trigger = input_.buttons(side).trigger;
  if (!trigger.held) mouse_.release();
  if (!input_.hand(side).aim.known || locomotion_.overhead()) {
    mouse_.move(std::nullopt);
    return {};
  }

  const Frame ray = ray_of(side);
  const Frame head = locomotion_.head();
  const bool sees_board = dot(head.forward(), unit(panels_.board.frame.position - head.position)) > looking_at_cosine;
  std::optional<FloatingPanel::Hit> hit;
  if (in_menu || (sees_board && mode == Mode::table)) hit = (in_menu ? panels_.menu : panels_.board).hit(ray);
  mouse_.move(hit ? std::optional(hit->at) : std::nullopt);
  if (hit || in_menu) {
    add_beam(ray, hit ? hit->distance : 0.5);
    if (input_.buttons(input_.grip()).trigger.pressed) input_.consume_grip_trigger();
  }
  if (trigger.pressed && hit && mode != Mode::cue_fitting) {
    headset_.pulse(side, 0.15, 0.01);
    mouse_.press();
  }
  return {.pressed = trigger.pressed, .free = !hit && !in_menu};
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

std::vector<scene::Placement> RayPointer::take_beams() {
  return std::exchange(beams_, {});
}

}  // namespace cuelock::vrclient
