#pragma once

#include "scene/model/meshes/mesh.hpp"
#include "scene/model/playback.hpp"

namespace cuelock::scene {

struct LineStyle {
  Colour colour;
  double width = 0.0065;
  double dash = 0;  ///< The length of each dash and gap, or 0 for an unbroken line.
};

/// Adds a level ribbon. Points at height zero put it just above the cloth.
void add_line(Mesh& mesh, std::span<const Vec3> points, const LineStyle& style);
void add_ring(Mesh& mesh, Vec2 centre, double radius, const LineStyle& style);

/// The path of each ball that moves, in its own colour, under the ball.
void add_paths(Mesh& mesh, const Playback& shot);
/// The same, dashed and pale, with a ring where each ball stops: a shot to compare another with.
void add_faint_paths(Mesh& mesh, const Playback& shot);

/// Each ball that moves, where it starts and where it stops, and the struck ball as it first meets another.
std::vector<BallPose> ghost_balls(const Playback& shot);

}  // namespace cuelock::scene
