#include "vrclient/presentation/avatar_meshes.hpp"

#include "scene/model/meshes/solids.hpp"

namespace cuelock::vrclient {

scene::Mesh handle_mesh() {
  scene::Mesh mesh;
  add_ellipsoid(mesh, {}, {0.017, 0.017, 0.05}, 20,
                {.colour = scene::colour_of(0x77828f), .gloss = 0.8F, .glow = 0.25F});
  add_ellipsoid(mesh, {0, 0.004, -0.045}, {0.026, 0.012, 0.026}, 20,
                {.colour = scene::colour_of(0x2a3038), .glow = 0.25F});
  return mesh;
}

scene::Mesh beam_mesh() {
  scene::Mesh mesh;
  const std::array<Vec2, 4> profile{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
  mesh.add_lathe(profile, {}, {1, 0, 0}, 10, {.colour = scene::colour_of(0xffffff), .glow = 0.8F});
  return mesh;
}

scene::Mesh rest_mesh() {
  scene::Mesh mesh;
  for (const double side : {-1, 1}) {
    const Vec3 arm{0, 0.028 * side, 0.028};
    add_rod(mesh, Vec3{0, 0, -0.014} - arm, Vec3{0, 0, -0.014} + arm, 0.0035, 10,
            {.colour = scene::colour_of(0xd9b25a), .gloss = 0.8F, .metal = 1});
  }
  return mesh;
}

}  // namespace cuelock::vrclient
