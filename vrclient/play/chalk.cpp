#include "vrclient/play/chalk.hpp"

#include <algorithm>

#include "scene/model/meshes/lines.hpp"
#include "sim/math/elementary.hpp"
#include "sim/table/plan.hpp"

namespace cuelock::vrclient {
namespace {

constexpr std::uint32_t legal = 0x7dffa0;
constexpr std::uint32_t illegal = 0xff4538;
constexpr std::uint32_t called = 0xffd257;
constexpr std::uint32_t white = 0xffffff;
constexpr std::uint32_t advised = 0x9fe8ff;

void add_guide(Chalk& chalk, const MatchState& state, const Sightline& sight) {
  const double radius = state.table().radius(role_of(sight.struck));
  Chalk::Stroke path{{}, white};
  for (const Vec3 point : sight.path) path.points.push_back(at_height(plan(point), 0));
  const Vec3 end = path.points.back();
  chalk.strokes.push_back(std::move(path));
  chalk.circles.push_back({plan(end), radius, white});
  if (!sight.ball) return;
  const Vec3 along = at_height(sight.travel, 0);
  chalk.strokes.push_back({{end + 2 * radius * along, end + 0.35 * along}, called});
}

/// Half of the edge of a D, from its back to its front, on the side of positive or negative y.
std::vector<Vec2> half_edge(const Chalk::Bounds& bounds, double side) {
  std::vector<Vec2> points;
  for (int degrees = 180; degrees >= 0; degrees -= 5) {
    const Vec2 point = bounds.circle.centre + bounds.circle.radius * heading(side * degrees);
    points.push_back({std::min(point.x, bounds.line_x), point.y});
  }
  return points;
}

void add_zone(Chalk& chalk, const Zone& zone) {
  if (!std::isfinite(zone.line_x) && zone.radius == 0) return;
  const Chalk::Bounds& bounds = chalk.bounds.emplace(Chalk::Bounds{zone.line_x, {zone.centre, zone.radius}});
  if (zone.radius == 0) return;
  for (const double side : {-1, 1}) {
    Chalk::Stroke& edge = chalk.strokes.emplace_back(Chalk::Stroke{{}, legal});
    for (const Vec2 point : half_edge(bounds, side)) edge.points.push_back(at_height(point, 0));
  }
}

void add_hint(Chalk& chalk, const MatchState& state, const Hint& hint) {
  const double radius = state.table().radius(BallRole::object);
  if (hint.place) chalk.circles.push_back({metres(*hint.place), 1.2 * radius, advised});
  const std::optional<act::Shoot>& shoot = hint.shoot;
  for (const Hint::Path& path : hint.paths) {
    const bool struck = shoot && shoot->ball == state.game().ball_names()[path.ball];
    chalk.strokes.push_back({path.points, struck ? advised : called});
    if (struck) chalk.circles.push_back({plan(path.points.back()), radius, advised});
  }
}

/// The part of a closed outline that lies ahead of a point. It starts where the outline crosses into that part.
std::vector<Vec2> beyond(const std::vector<Vec2>& outline, Vec2 point, Vec2 ahead) {
  std::vector<Vec2> kept;
  std::ptrdiff_t entry = 0;
  for (std::size_t index = 0; index + 1 < outline.size(); ++index) {
    const double from = dot(outline[index] - point, ahead);
    const double to = dot(outline[index + 1] - point, ahead);
    if (from > 0) kept.push_back(outline[index]);
    if ((from > 0) == (to > 0)) continue;
    if (to > 0) entry = std::ssize(kept);
    kept.push_back(outline[index] + (from / (from - to)) * (outline[index + 1] - outline[index]));
  }
  std::ranges::rotate(kept, kept.begin() + entry);
  return kept;
}

}  // namespace

Chalk chalk_for(const Club& club, const Shooter& shooter) {
  Chalk chalk;
  if (!club.may_act()) return chalk;
  const MatchState& state = club.contest().state();
  const Table& table = state.table();
  const double radius = table.radius(BallRole::object);
  const auto ring = [&](BallId ball, std::uint32_t colour) {
    const std::optional<Place>& place = state.now.balls[ball];
    if (place) chalk.circles.push_back({metres(*place), 1.45 * radius, colour});
  };
  if (const std::optional<Carried>& carried = shooter.carried()) {
    chalk.circles.push_back({carried->at, 1.7 * radius, carried->fault ? illegal : legal});
    if (carried->ball == state.game().own_ball(state.now)) add_zone(chalk, state.game().zone(table, state.now));
  } else if (shooter.may_choose_ball() || (shooter.may_shoot() && shooter.struck() != cue_ball)) {
    ring(shooter.struck(), shooter.choosing() ? white : legal);
  }
  if (const std::optional<BallId> pointed = shooter.pointed()) ring(*pointed, legal);
  if (const std::optional<Pot> pot = shooter.call()) {
    ring(pot->ball, called);
    if (pot->pocket != no_pocket) {
      const Pocket& pocket = table.pockets()[pot->pocket];
      chalk.circles.push_back({pocket.mouth_centre, 0.42 * pocket.mouth, called});
    }
  } else if (club.contest().refereed() && state.now.rules.stage == Stage::play && !shooter.safety()) {
    if (const BallSet on = state.game().balls_on(state.now); on.count() == 1) ring(lowest(on), called);
  }
  if (const Sightline* sight = shooter.guide()) add_guide(chalk, state, *sight);
  if (const Hint* hint = club.hint()) add_hint(chalk, state, *hint);
  return chalk;
}

scene::Mesh forbidden_mesh(const Table& table, const Chalk::Bounds& bounds) {
  scene::Mesh mesh;
  const auto shade = [&](const std::vector<Vec2>& outline) {
    if (outline.size() > 2) mesh.add_floor(outline, 0.0006, {.colour = scene::colour_of(0x200404, 0.4F)});
  };
  const std::vector<Vec2> bed = points_along(table.boundary());
  if (bounds.circle.radius == 0) {
    shade(beyond(bed, {bounds.line_x, 0}, {1, 0}));
    return mesh;
  }
  // A floor has no holes, so each side of the bed has half of the D cut from its edge.
  for (const double side : {-1, 1}) {
    std::vector<Vec2> outline = beyond(bed, bounds.circle.centre, {0, side});
    if (outline.empty()) continue;
    std::vector<Vec2> edge = half_edge(bounds, side);
    if (outline.back().x > outline.front().x) std::ranges::reverse(edge);
    outline.insert(outline.end(), edge.begin(), edge.end());
    shade(outline);
  }
  return mesh;
}

scene::Mesh chalk_mesh(const Chalk& chalk) {
  scene::Mesh mesh;
  for (const Chalk::Circle& circle : chalk.circles) {
    scene::add_ring(mesh, circle.centre, circle.radius, {scene::colour_of(circle.colour, 0.85F), 0.004});
  }
  for (const Chalk::Stroke& stroke : chalk.strokes)
    scene::add_line(mesh, stroke.points, {scene::colour_of(stroke.colour, 0.6F), 0.004});
  return mesh;
}

}  // namespace cuelock::vrclient
