#include "scene/model/meshes/lines.hpp"

#include <algorithm>

#include "sim/physics/trail.hpp"

namespace cuelock::scene {
namespace {

constexpr double lift = 0.0008;
/// A longer line is not dashed, m.
constexpr double longest_dashed = 100;

void add_segment(Mesh& mesh, Vec3 from, Vec3 to, const LineStyle& style) {
  if (plan(from) == plan(to)) return;
  const Vec3 side = at_height(style.width / 2 * perpendicular(unit(plan(to - from))), 0);
  const Vec3 up{0, 0, lift};
  mesh.add_quad({from - side + up, to - side + up, to + side + up, from + side + up}, {.colour = style.colour});
}

std::vector<Vec3> track_of(const Playback& shot, std::size_t ball) {
  const std::optional<Timeline>& timeline = shot.timeline();
  std::vector<Vec3> points = timeline ? trail(*timeline, ball) : std::vector<Vec3>();
  for (Vec3& point : points) point.z = std::max(0.0, point.z - shot.ball(ball, shot.start()).radius);
  return points;
}

}  // namespace

void add_line(Mesh& mesh, std::span<const Vec3> points, const LineStyle& style) {
  double run = 0;
  for (std::size_t i = 0; i + 1 < points.size(); ++i) {
    const Vec3 step = points[i + 1] - points[i];
    const double span = length(step);
    if (style.dash == 0 || run > longest_dashed) {
      add_segment(mesh, points[i], points[i + 1], style);
      continue;
    }
    for (auto dash = static_cast<int>(run / (2 * style.dash)); 2 * dash * style.dash < run + span; ++dash) {
      const double from = std::max(0.0, 2 * dash * style.dash - run);
      const double to = std::min(span, (2 * dash + 1) * style.dash - run);
      if (to > from) add_segment(mesh, points[i] + (from / span) * step, points[i] + (to / span) * step, style);
    }
    run += span;
  }
}

void add_ring(Mesh& mesh, Vec2 centre, double radius, const LineStyle& style) {
  add_line(mesh, ring_at(circle(centre, radius, 32), 0), style);
}

void add_paths(Mesh& mesh, const Playback& shot) {
  for (std::size_t ball = 0; ball < shot.size(); ++ball) {
    // Paler than the ball, so that a dark one shows on the cloth.
    const Colour paint = colour_of(shot.ball(ball, 0).look.colour);
    const auto pale = [](float part) { return 0.14F + 0.86F * part; };
    add_line(mesh, track_of(shot, ball), {{pale(paint.red), pale(paint.green), pale(paint.blue), 0.9F}});
  }
}

void add_faint_paths(Mesh& mesh, const Playback& shot) {
  const Colour pale = colour_of(0xffffff, 0.55F);
  for (std::size_t ball = 0; ball < shot.size(); ++ball) {
    const std::vector<Vec3> track = track_of(shot, ball);
    if (track.size() < 2) continue;
    add_line(mesh, track, {pale, 0.004, 0.016});
    const BallPose rest = shot.ball(ball, shot.end());
    if (rest.radius > 0) add_ring(mesh, plan(rest.position), rest.radius, {pale, 0.004});
  }
}

std::vector<BallPose> ghost_balls(const Playback& shot) {
  std::vector<BallPose> ghosts;
  const std::optional<Timeline>& timeline = shot.timeline();
  if (!timeline) return ghosts;
  for (std::size_t ball = 0; ball < shot.size(); ++ball) {
    const BallPose start = shot.ball(ball, shot.start());
    const BallPose rest = shot.ball(ball, shot.end());
    if (length(rest.position - start.position) > 0.002) ghosts.insert(ghosts.end(), {start, rest});
  }
  const auto hit = std::ranges::find(timeline->events(), EventKind::ball, &Event::kind);
  if (hit != timeline->events().end()) ghosts.push_back(shot.ball(shot.struck(), hit->time));
  return ghosts;
}

}  // namespace cuelock::scene
