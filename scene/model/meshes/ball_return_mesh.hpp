#pragma once

#include "scene/model/meshes/mesh.hpp"
#include "sim/table/table.hpp"

namespace cuelock::scene {

/// Each pocket's net, hung from a dark collar at that depth.
void add_nets(Mesh& mesh, const Table& table, double depth);

void add_tray(Mesh& mesh, const Table& table, const Finish& wood);

}  // namespace cuelock::scene
