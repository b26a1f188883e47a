#pragma once

#include "scene/model/meshes/mesh.hpp"
#include "sim/table/table.hpp"

namespace cuelock::scene {

/// The cloth within a closed, convex, anticlockwise outline, with each hole's lip and bore down to `depth`.
void add_holed_bed(Mesh& mesh, const Table& table, const Outline& outline, double depth, const Finish& cloth);

/// Each hole's points, to be read from the playing end, and each skittle's spot, painted at that height.
void add_fixture_marks(Mesh& mesh, const Table& table, double z);

}  // namespace cuelock::scene
