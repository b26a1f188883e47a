#include "vrclient/view/avatar_meshes.hpp"

#include "sim/math/elementary.hpp"

namespace cuelock::vrclient {
namespace {

void add_ellipsoid(scene::Mesh& mesh, Vec3 centre, Vec3 axis, double half_length, double radius,
                   const scene::Finish& finish) {
  std::vector<Vec2> profile;
  for (int step = 0; step <= 12; ++step) {
    const Vec2 turn = heading(15.0 * step);
    profile.push_back({-half_length * turn.x, radius * turn.y});
  }
  mesh.add_lathe(profile, centre, axis, 20, finish);
}

}  // namespace

scene::Mesh head_mesh() {
  scene::Mesh mesh;
  add_ellipsoid(mesh, {0, -0.01, 0.07}, {0, 1, 0}, 0.12, 0.092,
                {.colour = scene::colour_of(0xc9cfd6), .gloss = 0.4F, .glow = 0.3F});
  add_ellipsoid(mesh, {0, 0.005, 0.005}, {1, 0, 0}, 0.098, 0.05,
                {.colour = scene::colour_of(0x18222e), .gloss = 1, .glow = 0.3F});
  return mesh;
}

scene::Mesh handle_mesh() {
  scene::Mesh mesh;
  add_ellipsoid(mesh, {}, {0, 0, 1}, 0.05, 0.017, {.colour = scene::colour_of(0x77828f), .gloss = 0.8F, .glow = 0.25F});
  add_ellipsoid(mesh, {0, 0.004, -0.045}, {0, 1, 0}, 0.012, 0.026,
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
    add_ellipsoid(mesh, {0, 0, -0.014}, unit(Vec3{0, side, 1}), 0.04, 0.004,
                  {.colour = scene::colour_of(0xd9b25a), .gloss = 1});
  }
  return mesh;
}

}  // namespace cuelock::vrclient
