#include "scene/model/meshes/table_mesh.hpp"

#include <algorithm>
#include <limits>

#include "scene/model/meshes/ball_return_mesh.hpp"
#include "scene/model/meshes/hole_mesh.hpp"
#include "scene/model/meshes/rail_plan.hpp"
#include "sim/ball_return/nets_and_tray.hpp"
#include "sim/math/elementary.hpp"
#include "sim/table/plan.hpp"

namespace cuelock::scene {
namespace {

/// Between surfaces that lie on one another, m.
constexpr double film = 0.0003;
/// Of the rail's outer edge, m.
constexpr double edge_radius = 0.004;

Finish cloth_finish(const TableLook& look, double tone = 1) {
  return {.colour = shaded(colour_of(look.cloth), tone), .weave = 1};
}

Finish wood_finish(const TableLook& look, Vec3 along, double shift = 0, double tone = 1) {
  return {.colour = shaded(colour_of(look.wood), tone), .grain = 1, .gloss = 0.6F, .along = along, .shift = shift};
}

/// Turns a profile of (distance to the right, height) along a line.
std::vector<Ring> moulding(const Outline& line, std::initializer_list<Vec2> profile) {
  std::vector<Ring> rings;
  for (const Vec2 station : profile) rings.push_back(ring_at(offset_right(line, station.x), station.y));
  return rings;
}

/// The rail's outer edge, with corners as round as the timber behind the pockets allows.
Outline rounded_frame(const Table& table, const RailPlans& plans) {
  if (table.frame().front().hollow()) return points_along(table.frame());
  double reach = 0.4 * table.spec().rail.width;
  for (const Piece& side : table.frame()) reach = std::min(reach, 0.45 * length(side.to - side.from));
  for (const LinerPlan& liner : plans.liners) reach = std::min(reach, 3 * liner.cap_width);
  return with_round_corners(points_along(table.frame()), reach);
}

void add_bed(Mesh& mesh, const Table& table, const Outline& frame, const TableLook& look) {
  const Finish cloth = cloth_finish(look);
  if (!table.holes().empty()) return add_holed_bed(mesh, table, offset_right(frame, -edge_radius), well_depth, cloth);
  if (table.pockets().empty()) return mesh.add_floor(offset_right(frame, -edge_radius), 0, cloth);
  for (const Pocket& pocket : table.pockets()) {
    Outline edge = points_along(table, pocket.edge);
    // The legs stop inside the cabinet.
    edge.front() = edge.front() - edge_radius * pocket.edge.legs[0];
    edge.back() = edge.back() - edge_radius * pocket.edge.legs[1];

    const double lip = table.spec().pockets.lip_radius;
    std::vector<Ring> rings;
    for (const double angle : {0.0, 22.5, 45.0, 67.5, 90.0}) {
      const Vec2 round = lip * heading(angle);
      rings.push_back(ring_at(offset_right(edge, round.y), round.x - lip));
    }
    mesh.add_loft(rings, cloth);
    mesh.add_loft(std::array{rings.back(), ring_at(offset_right(edge, lip), -well_depth)},
                  {.colour = shaded(cloth.colour, 0.12)});
  }
  mesh.add_floor(cloth_outline(table, edge_radius), 0, cloth);
}

void add_cushion(Mesh& mesh, const Table& table, const RailPlan& rail, double width, const TableLook& look) {
  const double nose = table.spec().cushion.nose_height;
  const double top = table.rail_height();
  const double bevel = std::min(0.008, 0.2 * width);
  const double undercut = std::min(0.4 * nose, 0.4 * width);
  Outline plateau = set_back(rail, bevel);
  const std::array rings{ring_at(set_back(rail, undercut), -film),
                         ring_at(set_back(rail, undercut), 0.25 * nose),
                         ring_at(rail.face, nose),
                         ring_at(rail.face, nose + 0.4 * (top - nose)),
                         ring_at(set_back(rail, 0.3 * bevel), nose + 0.8 * (top - nose)),
                         ring_at(plateau, top)};
  const Finish cloth = cloth_finish(look, 0.85);
  mesh.add_loft(rings, cloth);
  plateau = without_loops(plateau);
  plateau.insert(plateau.end(), rail.back.begin(), rail.back.end());
  mesh.add_floor(plateau, top, cloth);
}

/// The index of the frame's edge through which a ray leaves, and the point.
std::pair<std::size_t, Vec2> joint_end(const Outline& frame, Vec2 origin, Vec2 direction) {
  std::pair<std::size_t, Vec2> nearest{0, frame.front()};
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i + 1 < frame.size(); ++i) {
    const double from = cross(direction, frame[i] - origin);
    const double to = cross(direction, frame[i + 1] - origin);
    if (from > 0 || to <= 0) continue;
    const Vec2 point = frame[i] + (from / (from - to)) * (frame[i + 1] - frame[i]);
    if (length(point - origin) >= least) continue;
    least = length(point - origin);
    nearest = {i, point};
  }
  return nearest;
}

void add_wood(Mesh& mesh, const RailPlan& rail, const Outline& frame, double top, const Finish& wood) {
  const std::size_t edges = frame.size() - 1;
  const auto [first, start] = joint_end(frame, rail.wood.front(), rail.start_joint);
  const auto [last, end] = joint_end(frame, rail.wood.back(), rail.end_joint);
  Outline board = rail.wood;
  board.push_back(end);
  for (std::size_t i = last; i != first; i = (i + edges - 1) % edges) board.push_back(frame[i]);
  board.push_back(start);
  mesh.add_floor(board, top, wood);
}

void add_liner(Mesh& mesh, const LinerPlan& liner, double top) {
  const Finish leather{.colour = colour_of(0x1d1b1a), .weave = 0.6F, .gloss = 0.12F};
  const double cap = liner.cap_width;
  mesh.add_loft(
      moulding(liner.wall,
               {{-0.001, -well_depth}, {-0.001, top}, {0.001, top + 0.001}, {0.85 * cap, top + 0.001}, {cap, top}}),
      leather);
}

void add_sights(Mesh& mesh, const Table& table, const RailPlans& plans) {
  const Finish pearl{.colour = colour_of(0xe9e4d4), .gloss = 0.6F};
  const double wood = table.spec().rail.width - plans.cushion_width;
  const double size = std::min(0.011, 0.2 * wood);
  for (const auto& [on_nose, outwards] : sights(table)) {
    const Vec2 centre = on_nose + (plans.cushion_width + 0.43 * wood) * outwards;
    const Vec2 across = 0.6 * size * perpendicular(outwards);
    mesh.add_floor(std::array{centre + size * outwards, centre + across, centre - size * outwards, centre - across},
                   table.rail_height() + film, pearl);
  }
}

bool has_nets(const Table& table) {
  return !table.pockets().empty() && !has_return(table);
}

/// Where the legs stand, `margin` outside the noses.
std::vector<Vec2> feet(const BedSpec& bed, double margin) {
  std::vector<Vec2> places = bed_corners(bed, margin);
  if (bed.shape == BedShape::round) {
    for (const double degrees : {45.0, 135.0, 225.0, 315.0})
      places.push_back((bed.diameter / 2 + margin) * heading(degrees));
  }
  if (bed.shape == BedShape::rectangle && bed.length > 3) {
    for (const Vec2 corner : bed_corners(bed, margin)) places.push_back({corner.x / 3, corner.y});
  }
  return places;
}

void add_stand(Mesh& mesh, const Table& table, const TableLook& look) {
  const BedSpec& bed = table.spec().bed;
  const Vec2 size = box_size(layout_box(bed));
  const double rail = table.spec().rail.width;
  const double half_width = std::min(1.1, std::min(size.x, size.y) / 2 + rail);
  double margin = rail - 0.2 * half_width;
  if (has_nets(table)) margin = std::max(std::min(margin, -net_of(table, 0).radius), -0.2 * half_width);
  const Outline body = points_along(bed_chain(bed, margin, PieceKind::frame));
  mesh.add_loft(std::array{ring_at(body, -0.16), ring_at(body, -0.26)}, wood_finish(look, {1, 0, 0}, 0, 0.5));

  const double girth = 0.14 * half_width;
  Outline profile{{0, 0.62},    {0.03, 0.66}, {0.05, 0.5}, {0.08, 0.46}, {0.2, 0.62},
                  {0.36, 0.95}, {0.42, 1},    {0.46, 0.8}, {0.48, 0.95}, {0.53, 0.95}};
  for (Vec2& station : profile) station.y *= girth;
  for (const Vec2 foot : feet(bed, margin - girth)) {
    mesh.add_lathe(profile, at_height(foot, -bed_height), {0, 0, 1}, 16, wood_finish(look, {0, 0, 1}));
  }
}

void add_cabinet(Mesh& mesh, const Table& table, const Outline& frame, const TableLook& look) {
  const double top = table.rail_height();
  const Finish wood = wood_finish(look, {1, 0, 0});
  mesh.add_loft(moulding(frame, {{-edge_radius, top},
                                 {-0.3 * edge_radius, top - 0.3 * edge_radius},
                                 {0, top - edge_radius},
                                 {0, -0.02},
                                 {-0.003, -0.023}}),
                wood);
  mesh.add_loft(moulding(frame, {{-0.003, -0.023}, {-0.003, -0.029}}), {.colour = colour_of(0xb9a06a), .gloss = 1});
  mesh.add_loft(moulding(frame, {{-0.003, -0.029}, {-0.003, -0.17}, {-0.012, -cabinet_depth}}),
                wood_finish(look, {1, 0, 0}, 0.37, 0.7));

  // What is seen down a pocket.
  const Finish dark{.colour = colour_of(0x0b0b0b)};
  const Outline inside = offset_right(frame, -edge_radius);
  if (has_nets(table)) {
    add_nets(mesh, table, well_depth);
  } else {
    mesh.add_floor(inside, -well_depth, dark);
  }
  if (has_return(table)) {
    Finish board = wood_finish(look, {0, 1, 0}, 0.6);
    board.glow = 0.25F;
    add_tray(mesh, table, board);
  }
  mesh.add_loft(std::array{ring_at(inside, -well_depth), ring_at(inside, top)}, dark);
}

}  // namespace

Mesh table_mesh(const Table& table, const TableLook& look) {
  const RailPlans plans = plan_rails(table);
  const Outline frame = rounded_frame(table, plans);
  const double top = table.rail_height();
  Mesh mesh;
  add_bed(mesh, table, frame, look);
  double shift = 0;
  for (const RailPlan& rail : plans.rails) {
    add_cushion(mesh, table, rail, plans.cushion_width, look);
    const Finish wood = wood_finish(look, at_height(rail.along, 0), shift += 0.31);
    add_wood(mesh, rail, offset_right(frame, -edge_radius), top, wood);
    mesh.add_loft(std::array{ring_at(rail.wood, 0), ring_at(rail.wood, top)},
                  {.colour = shaded(colour_of(look.cloth), 0.5)});
  }
  for (const LinerPlan& liner : plans.liners) add_liner(mesh, liner, top);
  if (look.markings != Markings::snooker) add_sights(mesh, table, plans);
  add_cabinet(mesh, table, frame, look);
  add_stand(mesh, table, look);
  return mesh;
}

Mesh markings_mesh(const Table& table, const Marks& drawn) {
  Mesh mesh;
  const double reach = 0.9 * table.spec().cushion.nose_height;
  // Each step is how far it lies out on the bed, and how dark.
  constexpr std::array<Vec2, 4> shade{{{-0.5, 0.65}, {0, 0.36}, {0.4, 0.12}, {1.2, 0}}};
  for (const RailPlan& rail : plan_rails(table).rails) {
    const auto line = [&](Vec2 step) {
      return ring_at(step.x < 0 ? set_back(rail, -step.x * reach) : offset_right(rail.face, -step.x * reach), film);
    };
    for (std::size_t step = 0; step + 1 < shade.size(); ++step) {
      const std::size_t first = mesh.vertices.size();
      mesh.add_loft(std::array{line(shade[step + 1]), line(shade[step])}, {});
      // A loft's quads have two corners on each ring.
      for (std::size_t i = first; i < mesh.vertices.size(); ++i) {
        mesh.vertices[i].colour.alpha = static_cast<float>(shade[(i - first + 1) % 4 < 2 ? step + 1 : step].y);
      }
    }
  }
  for (const Outline& line : drawn.lines) {
    mesh.add_loft(moulding(line, {{-0.001, film}, {0.001, film}}), {.colour = colour_of(0xffffff, 0.3F)});
  }
  for (const Vec2 spot : drawn.spots)
    mesh.add_floor(circle(spot, 0.006, 16), film, {.colour = colour_of(0xffffff, 0.6F)});
  add_fixture_marks(mesh, table, film);
  return mesh;
}

}  // namespace cuelock::scene
