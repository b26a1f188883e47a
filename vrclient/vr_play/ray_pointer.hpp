#pragma once

#include <optional>
#include <vector>

#include "scene/model/meshes/mesh.hpp"
#include "vrclient/controls/locomotion.hpp"
#include "vrclient/controls/shooter.hpp"
#include "vrclient/vr_play/floating_panel.hpp"
#include "vrclient/vr_play/vr_input.hpp"
#include "vrclient/xr/headset_device.hpp"

namespace cuelock::vrclient {

/// The ray from a controller, which clicks on the panels and points at the cloth.
class RayPointer {
 public:
  RayPointer(HeadsetDevice& headset, PanelMouse& mouse, VrInput& input, const Locomotion& locomotion,
             const PanelLayout& panels);

  /// What the ray is used for in this frame.
  enum class Mode {
    menu,
    cue_fitting,  ///< The menu shows the instructions, and a trigger starts the measurement and clicks nothing.
    corners,      ///< A trigger clicks while its ray is on the menu, and otherwise touches a corner of furniture.
    table,        ///< The scoreboard while the player looks at it, and otherwise the cloth.
    stroke,       ///< The cue is on the ball, so a trigger belongs to the stroke wherever its hand points.
  };
  struct Outcome {
    bool pressed = false;  ///< The pointing hand's trigger was pulled in this frame.
    bool on_panel = false;
    HandSide hand = HandSide::right;
    bool free = false;  ///< The ray is not in use for a panel, and may point at the cloth.
  };
  Outcome point_at_panels(Mode mode);
  /// Moves or clicks the shooter's pointer on a level plane at that height above the cloth, m.
  void point_at_cloth(Shooter& shooter, double height);

  /// Draws a dot of that radius at a point of the room.
  void mark(Vec3 in_room, double radius, std::uint32_t colour);
  /// Gives what is to be drawn for this frame, once.
  std::vector<scene::Placement> take_beams();

 private:
  Frame ray_of(HandSide side) const { return locomotion_.room() * frame_of(input_.hand(side).aim.pose); }
  void add_beam(const Frame& ray, double reach);

  HeadsetDevice& headset_;
  VrInput& input_;
  const Locomotion& locomotion_;
  const PanelLayout& panels_;
  PanelMouse& mouse_;
  std::optional<HandSide> menu_hand_;  ///< The hand that last pulled its trigger in the menu.
  std::vector<scene::Placement> beams_;
};

}  // namespace cuelock::vrclient
