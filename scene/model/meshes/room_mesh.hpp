#pragma once

#include "scene/model/meshes/mesh.hpp"
#include "sim/table/table.hpp"

namespace cuelock::scene {

/// The lit panel over a table: half its length, half its width, and its height above the cloth.
Vec3 lamp_size(const Table& table);

/// The floor, walls, ceiling and lamp. Each is seen only from inside the room, or from below, so none can hide the
/// table from a camera.
Mesh room_mesh(const Table& table);

}  // namespace cuelock::scene
