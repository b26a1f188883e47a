#pragma once

#include "scene/model/meshes/mesh.hpp"
#include "sim/table/table_spec.hpp"

namespace cuelock::scene {

/// Of radius 1, about the origin.
Mesh ball_mesh();
/// A level square from -1 to 1, which a shader puts under each ball.
Mesh shadow_mesh();
/// It points along +x, and the front of its tip is at the origin.
Mesh cue_mesh();
/// White, and standing on the origin.
Mesh skittle_mesh(const SkittlesSpec& size);

}  // namespace cuelock::scene
