#pragma once

#include "scene/model/meshes/mesh.hpp"

namespace cuelock::vrclient {

/// A controller's handle, along z.
scene::Mesh handle_mesh();
/// A white, glowing rod of radius 1, from the origin to x = 1.
scene::Mesh beam_mesh();
/// The crossed head of a rest, for a cue that lies along x through the origin.
scene::Mesh rest_mesh();

}  // namespace cuelock::vrclient
