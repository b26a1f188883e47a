#pragma once

#include "scene/model/meshes/mesh.hpp"
#include "vrclient/controls/shooter.hpp"

namespace cuelock::vrclient {

/// The rings, lines and shading that are drawn on the cloth to help the player.
struct AimOverlay {
  struct Circle {
    Vec2 centre;
    double radius = 0;
    std::uint32_t colour = 0;
    bool operator==(const Circle&) const = default;
  };
  struct Stroke {
    std::vector<Vec3> points;
    std::uint32_t colour = 0;
    bool operator==(const Stroke&) const = default;
  };

  /// The ball in hand must stay behind the line, and inside the circle if that has a radius.
  struct Bounds {
    double line_x = 0;
    Circle circle;
    bool operator==(const Bounds&) const = default;
  };

  std::vector<Circle> circles;
  std::vector<Stroke> strokes;
  std::optional<Bounds> bounds;
  bool operator==(const AimOverlay&) const = default;
};

/// The carried ball's place and zone, the ball to strike, the call, the ball on, the guide and any hint.
AimOverlay aim_overlay(const CurrentMatch& current, const Shooter& shooter, const Hint* hint);
scene::Mesh overlay_mesh(const AimOverlay& overlay);
/// A shade over the cloth that is out of bounds.
scene::Mesh forbidden_mesh(const Table& table, const AimOverlay::Bounds& bounds);

}  // namespace cuelock::vrclient
