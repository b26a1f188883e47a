#include "scene/model/meshes/room_mesh.hpp"

#include "scene/model/meshes/table_mesh.hpp"
#include "sim/math/random.hpp"
#include "sim/table/plan.hpp"

namespace cuelock::scene {
namespace {

constexpr double floor_z = -bed_height;
constexpr double ceiling_z = 2.3;
constexpr double dado_z = 0.3;
constexpr double sconce_z = 1.15;

std::array<Vec2, 4> corners(const Box& box) {
  return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

void add_ceiling(Mesh& mesh, const Box& box, double z, const Finish& finish) {
  const Ring ring = ring_at(corners(box), z);
  mesh.add_quad({ring[3], ring[2], ring[1], ring[0]}, finish);
}

void add_boards(Mesh& mesh, const Box& room) {
  Random random(1);
  const int rows = static_cast<int>((room.high.y - room.low.y) / 0.16);
  const double width = (room.high.y - room.low.y) / rows;
  for (int row = 0; row < rows; ++row) {
    const double y = room.low.y + row * width;
    for (double x = room.low.x; x < room.high.x;) {
      const double end = std::min(room.high.x, x + random.uniform(0.7, 2.2));
      const double tone = random.uniform(0.75, 1.15);
      const Finish board{.colour = shaded(colour_of(0x7c5c40), tone), .grain = 0.8F, .shift = random.uniform(0, 1)};
      mesh.add_floor(corners({{x, y}, {end, y + width}}), floor_z, board);
      x = end;
    }
  }
}

/// A wall with the room on its left: panelling, and plaster that is brighter about each lamp.
void add_wall(Mesh& mesh, Vec2 from, Vec2 to) {
  const double span = length(to - from);
  const Vec2 along = unit(to - from);
  const auto at = [&](double run, double z, double out) {
    return at_height(from + run * along + out * perpendicular(along), z);
  };
  const auto add_panel = [&](const Box& part, double out, const Finish& finish) {
    mesh.add_quad({at(part.low.x, part.low.y, out), at(part.low.x, part.high.y, out), at(part.high.x, part.high.y, out),
                   at(part.high.x, part.low.y, out)},
                  finish);
  };
  const Finish oak{.colour = colour_of(0x54382a), .grain = 0.8F, .along = at_height(along, 0)};
  add_panel({{0, floor_z}, {span, dado_z}}, 0, oak);
  add_panel({{0, dado_z - 0.03}, {span, dado_z + 0.03}}, 0.01, {.colour = shaded(oak.colour, 1.5)});
  const int panels = static_cast<int>(span / 0.6);
  for (int i = 0; i < panels; ++i) {
    add_panel({{(i + 0.1) * span / panels, floor_z + 0.18}, {(i + 0.9) * span / panels, dado_z - 0.12}}, 0.005,
              {.colour = shaded(oak.colour, 0.65), .grain = 0.9F, .along = {0, 0, 1}, .shift = 0.37 * i});
  }

  constexpr int lamps = 3;
  constexpr int columns = 12 * lamps;
  constexpr int rows = 10;
  const double bay = span / lamps;
  const std::size_t first = mesh.vertices.size();
  for (int column = 0; column < columns; ++column) {
    for (int row = 0; row < rows; ++row) {
      const auto corner = [&](int c, int r) {
        return Vec2{c * span / columns, dado_z + r * (ceiling_z - dado_z) / rows};
      };
      add_panel({corner(column, row), corner(column + 1, row + 1)}, 0, {.colour = colour_of(0x5d6660), .weave = 0.3F});
    }
  }
  for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
    const double run = dot(Vec2{vertex.position[0], vertex.position[1]} - from, along);
    const Vec2 offset{run - (std::floor(run / bay) + 0.5) * bay, 0.7 * (vertex.position[2] - sconce_z)};
    const auto pool = static_cast<float>(0.09 / (0.09 + dot(offset, offset)));
    vertex.shine[1] = 1.6F * pool;
    vertex.colour.red *= 1 + 0.7F * pool;
    vertex.colour.blue *= 1 - 0.35F * pool;
  }
  for (int lamp = 0; lamp < lamps; ++lamp) {
    const Vec2 centre{(lamp + 0.5) * bay, sconce_z};
    add_panel({centre - Vec2{0.06, 0.15}, centre + Vec2{0.06, 0.15}}, 0.01, {.colour = colour_of(0x8a7040)});
    add_panel({centre - Vec2{0.045, 0.13}, centre + Vec2{0.045, 0.13}}, 0.02,
              {.colour = colour_of(0xffe6bd), .glow = 1.5F});
  }
}

}  // namespace

Vec3 lamp_size(const Table& table) {
  const BedSpec& bed = table.spec().bed;
  const Vec2 size = box_size(bed_box(bed));
  return {0.33 * size.x, (bed.shape == BedShape::rectangle ? 0.17 : 0.33) * size.y, 1.45};
}

Mesh room_mesh(const Table& table) {
  const Box room = grown(bounds(table), 2.6);
  Mesh mesh;
  add_boards(mesh, room);
  const Box rug = grown(bounds(table), 0.95);
  mesh.add_floor(corners(rug), floor_z + 0.002, {.colour = colour_of(0x2b2f36), .weave = 1.6F});
  mesh.add_floor(corners(grown(rug, -0.07)), floor_z + 0.004, {.colour = colour_of(0x474c55), .weave = 1.6F});
  const std::array walls = corners(room);
  for (std::size_t i = 0; i < walls.size(); ++i) add_wall(mesh, walls[i], walls[(i + 1) % walls.size()]);
  add_ceiling(mesh, room, ceiling_z, {.colour = colour_of(0x77736c), .glow = 0.1F});

  const Vec3 lamp = lamp_size(table);
  const Box panel{-plan(lamp), plan(lamp)};
  add_ceiling(mesh, grown(panel, 0.03), lamp.z + 0.003, {.colour = colour_of(0x202020)});
  add_ceiling(mesh, panel, lamp.z, {.colour = colour_of(0xfffaf0), .glow = 2});
  return mesh;
}

}  // namespace cuelock::scene
