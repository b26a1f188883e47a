#include "scene/model/meshes/ball_return_mesh.hpp"

#include "sim/ball_return/nets_and_tray.hpp"
#include "sim/math/elementary.hpp"
#include "sim/table/plan.hpp"

namespace cuelock::scene {
namespace {

constexpr int net_sides = 12;

/// Knots lie on rings, with every other ring turned by half a mesh. Only the side that faces out is drawn.
void add_cords(Mesh& mesh, const Net& net, std::span<const Vec2> profile) {
  const Finish cord{.colour = colour_of(0xd8cfb4), .glow = 0.1F};
  const auto knot = [&](std::size_t ring, int half_meshes) {
    const Vec2 spoke = (profile[ring].x + 0.001) * heading(180.0 * half_meshes / net_sides);
    return at_height(plan(net.centre) + spoke, profile[ring].y - 0.001);
  };
  for (std::size_t ring = 0; ring + 1 < profile.size(); ++ring) {
    for (int mesh_index = 0; mesh_index < net_sides; ++mesh_index) {
      const int own = 2 * mesh_index + static_cast<int>(ring % 2);
      for (const int turn : {-1, 1}) {
        const Vec3 from = knot(ring, own);
        const Vec3 to = knot(ring + 1, own + turn);
        const Vec3 outwards = at_height(plan(from - net.centre), std::min(0.0, from.z - net.centre.z));
        const Vec3 aside = 0.0011 * unit(cross(outwards, to - from));
        mesh.add_quad({from - aside, to - aside, to + aside, from + aside}, cord);
      }
    }
  }
}

}  // namespace

void add_nets(Mesh& mesh, const Table& table, double depth) {
  const Finish dark{.colour = colour_of(0x0b0b0b)};
  for (std::size_t pocket = 0; pocket < table.pockets().size(); ++pocket) {
    const Net net = net_of(table, pocket);
    const Vec2 centre = plan(net.centre);
    // Of (radius, height), downwards.
    const double rim = 0.01 - cabinet_depth;
    Outline profile{
        {net.radius, rim}, {net.radius, (2 * rim + net.centre.z) / 3}, {net.radius, (rim + 2 * net.centre.z) / 3}};
    for (const double angle : {0.0, 26.0, 50.0, 72.0, 90.0}) {
      const Vec2 round = net.radius * heading(angle);
      profile.push_back({round.x, net.centre.z - round.y});
    }
    add_cords(mesh, net, profile);

    // The far side of the net is a dark lining, which also keeps the floor from showing down the pocket.
    std::vector<Ring> rings;
    for (const std::size_t ring : {7, 5, 4, 3}) {
      rings.push_back(ring_at(circle(centre, profile[ring].x, net_sides), profile[ring].y));
    }
    Outline collar = circle(centre, net.radius, net_sides);
    rings.push_back(ring_at(collar, -depth));
    for (Vec2& point : collar) {
      const Vec2 outwards = unit(point - centre);
      const double reach =
          std::min(1.5 * table.pockets()[pocket].mouth + net.radius, distance_to_frame(table, centre, outwards) - 0.02);
      point = centre + std::max(reach, net.radius) * outwards;
    }
    rings.push_back(ring_at(collar, -depth));
    mesh.add_loft(rings, dark);
  }
}

void add_tray(Mesh& mesh, const Table& table, const Finish& wood) {
  const Tray tray = tray_of(table);
  constexpr double board = 0.008;
  const double ball = tray.half_width;
  const std::size_t first = mesh.vertices.size();
  // From the stop: out from the cabinet, up the slope, and up.
  const double outwards = tray.stop.x < 0 ? -1 : 1;
  const auto add_board = [&](Vec3 low, Vec3 high, const Finish& finish) {
    const double one = outwards * low.x;
    const double two = outwards * high.x;
    mesh.add_box(tray.stop + Vec3{std::min(one, two), low.y, low.z},
                 tray.stop + Vec3{std::max(one, two), high.y, high.z}, finish);
  };
  const double back = -ball - 0.004;
  const double hood = tray.length - 2.2 * ball;
  add_board({back, 0, -board}, {ball, hood, 0}, {.colour = colour_of(0x24221f), .weave = 1, .glow = 0.2F});
  add_board({ball, 0, -board}, {ball + board, hood, 0.6 * ball}, wood);
  add_board({back, -board, -board}, {ball + board, 0, 1.3 * ball}, wood);
  add_board({back, hood, -board}, {ball + board, tray.length + board, 2 * ball + board}, wood);
  add_board({-ball, hood - 0.0005, 0}, {ball, hood, 2 * ball}, {.colour = colour_of(0x050505)});
  for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
    vertex.position[2] += static_cast<float>((vertex.position[1] - tray.stop.y) * tray.uphill.z / tray.uphill.y);
  }
}

}  // namespace cuelock::scene
