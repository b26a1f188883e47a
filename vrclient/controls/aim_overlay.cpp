#include "vrclient/controls/aim_overlay.hpp"

#include <algorithm>
#include <span>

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

void add_guide(AimOverlay& overlay, const MatchState& state, const AimPath& predicted) {
  const double radius = state.table().radius(role_of(predicted.struck));
  AimOverlay::Stroke path{{}, white};
  for (const Vec3 point : predicted.path) path.points.push_back(at_height(plan(point), 0));
  const Vec3 end = path.points.back();
  overlay.strokes.push_back(std::move(path));
  overlay.circles.push_back({plan(end), radius, white});
  if (!predicted.ball) return;
  const Vec3 along = at_height(predicted.travel, 0);
  overlay.strokes.push_back({{end + 2 * radius * along, end + 0.35 * along}, called});
}

/// Half of the edge of a D, from its back to its front, on the side of positive or negative y.
std::vector<Vec2> half_edge(const AimOverlay::Bounds& bounds, double side) {
  std::vector<Vec2> points;
  for (int degrees = 180; degrees >= 0; degrees -= 5) {
    const Vec2 point = bounds.circle.centre + bounds.circle.radius * heading(side * degrees);
    points.push_back({std::min(point.x, bounds.line_x), point.y});
  }
  return points;
}

void add_zone(AimOverlay& overlay, const Zone& zone) {
  if (!std::isfinite(zone.line_x) && zone.radius == 0) return;
  const AimOverlay::Bounds& bounds =
      overlay.bounds.emplace(AimOverlay::Bounds{zone.line_x, {zone.centre, zone.radius}});
  if (zone.radius == 0) return;
  for (const double side : {-1, 1}) {
    AimOverlay::Stroke& edge = overlay.strokes.emplace_back(AimOverlay::Stroke{{}, legal});
    for (const Vec2 point : half_edge(bounds, side)) edge.points.push_back(at_height(point, 0));
  }
}

void add_hint(AimOverlay& overlay, const MatchState& state, const Hint& hint) {
  const double radius = state.table().radius(BallRole::object);
  if (hint.place) overlay.circles.push_back({metres(*hint.place), 1.2 * radius, advised});
  const std::optional<act::Shoot>& shoot = hint.shoot;
  for (const Hint::Path& path : hint.paths) {
    const bool struck = shoot && shoot->ball == state.game().ball_names()[path.ball];
    overlay.strokes.push_back({path.points, struck ? advised : called});
    if (struck) overlay.circles.push_back({plan(path.points.back()), radius, advised});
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

AimOverlay aim_overlay(const CurrentMatch& current, const Shooter& shooter, const Hint* hint) {
  AimOverlay overlay;
  const Exercise* exercise = current.match().exercise();
  // A target stays while the balls roll, so that the player sees how near they came.
  for (const Exercise::Target& target :
       exercise != nullptr ? std::span(exercise->targets) : std::span<const Exercise::Target>())
    overlay.circles.push_back({target.centre, target.radius, legal});
  if (!current.may_act()) return overlay;
  const MatchState& state = current.match().state();
  const Table& table = state.table();
  const double radius = table.radius(BallRole::object);
  const auto ring = [&](BallId ball, std::uint32_t colour) {
    const std::optional<Place>& place = state.now.balls[ball];
    if (place) overlay.circles.push_back({metres(*place), 1.45 * radius, colour});
  };
  const auto ring_pocket = [&](int number) {
    const Pocket& pocket = table.pockets()[number];
    overlay.circles.push_back({pocket.mouth_centre, 0.42 * pocket.mouth, called});
  };
  if (const std::optional<int> own = state.game().own_pocket(table, state.now); own && current.match().refereed()) {
    ring_pocket(*own);
  }
  if (const std::optional<CarriedBall>& carried = shooter.carried()) {
    overlay.circles.push_back({carried->at, 1.7 * radius, carried->fault ? illegal : legal});
    if (carried->ball == state.game().own_ball(state.now)) add_zone(overlay, state.game().zone(table, state.now));
  } else if (shooter.foreseen_foul()) {
    ring(shooter.struck(), illegal);
  } else if (shooter.may_choose_ball() || (shooter.may_shoot() && shooter.struck() != cue_ball)) {
    ring(shooter.struck(), shooter.choosing() ? white : legal);
  }
  if (const std::optional<BallId> pointed = shooter.pointed()) ring(*pointed, legal);
  if (const std::optional<Pot> pot = shooter.call()) {
    ring(pot->ball, called);
    if (pot->pocket != no_pocket) ring_pocket(pot->pocket);
  } else if (current.match().refereed() && state.now.rules.stage == Stage::play && !shooter.safety()) {
    if (const BallSet on = state.game().balls_on(state.now); on.count() == 1) ring(lowest(on), called);
  }
  if (exercise != nullptr) {
    for (const BallId ball : exercise->balls) ring(ball, called);
    if (exercise->pocket) ring_pocket(*exercise->pocket);
  }
  if (const AimPath* predicted = shooter.guide()) add_guide(overlay, state, *predicted);
  if (hint != nullptr) add_hint(overlay, state, *hint);
  return overlay;
}

scene::Mesh forbidden_mesh(const Table& table, const AimOverlay::Bounds& bounds) {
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

scene::Mesh overlay_mesh(const AimOverlay& overlay) {
  scene::Mesh mesh;
  for (const AimOverlay::Circle& circle : overlay.circles) {
    scene::add_ring(mesh, circle.centre, circle.radius, {scene::colour_of(circle.colour, 0.85F), 0.004});
  }
  for (const AimOverlay::Stroke& stroke : overlay.strokes)
    scene::add_line(mesh, stroke.points, {scene::colour_of(stroke.colour, 0.6F), 0.004});
  return mesh;
}

}  // namespace cuelock::vrclient
