#include "sim/physics/stepped/touch.hpp"

#include <algorithm>

namespace cuelock::stepped {
namespace {

/// Bodies touch once they overlap by this much, so that an exact graze is a miss, m.
constexpr double skin = 4e-9;
/// A smaller overlap is left alone, m.
constexpr double slop = 1e-6;
/// They time a contact to under a picosecond at 2 kHz.
constexpr int halvings = 30;

bool overlapping(const SteppedBall& a, const SteppedBall& b) {
  const Vec3 between = b.motion.position - a.motion.position;
  const double reach = a.body.radius + b.body.radius - skin;
  return dot(between, between) < reach * reach && a.in_play() && b.in_play();
}

void find_cushions(const Table& table, const SteppedBall& ball, std::size_t index, std::vector<Touch>& found) {
  const Vec3 centre = ball.motion.position;
  const Box around = grown({plan(centre), plan(centre)}, ball.body.radius);
  for (const Piece& piece : table.boundary()) {
    if (!overlap(around, piece.box) || length(table.cushion_offset(piece, centre)) >= ball.body.radius - skin) continue;
    const Touch touch{EventKind::cushion, index, piece.cushion};
    if (found.empty() || found.back() != touch) found.push_back(touch);
  }
}

void find_on_table(const Table& table, const SteppedBall& ball, std::size_t index, std::vector<Touch>& found) {
  if (!ball.in_play()) return;
  const Vec2 centre = plan(ball.motion.position);
  const double bottom = ball.motion.position.z - ball.body.radius;
  const bool open = contains(grown(table.open_bed().box, -ball.body.radius), centre);
  const bool low = bottom < table.rail_height() - skin;
  if (open || encloses(table.boundary(), centre)) {
    if (ball.support == SupportSurface::rail) found.push_back({EventKind::transition, index});
    if (!low) return;
    if (const auto pocket = table.pocket_under(centre, 0)) found.push_back({EventKind::pocket, index, *pocket});
    if (bottom < -skin) found.push_back({EventKind::bed, index});
    if (!open) find_cushions(table, ball, index, found);
  } else if (ball.motion.position.z < table.rail_height()) {
    // A long step has carried its centre through the nose.
    found.push_back({EventKind::cushion, index, nearest_piece(table.boundary(), centre).cushion});
  } else if (!encloses(table.frame(), centre)) {
    found.push_back({EventKind::off_table, index});
  } else if (low) {
    found.push_back({EventKind::rail_top, index});
  }
}

bool holds_after(const Table& table, std::span<const SteppedBall> balls, const Touch& touch, double time) {
  const SteppedBall ball = advanced(balls[touch.ball], time, table.spec());
  if (touch.kind == EventKind::ball) return overlapping(ball, advanced(balls[touch.other], time, table.spec()));
  std::vector<Touch> found;
  find_on_table(table, ball, touch.ball, found);
  return std::find(found.begin(), found.end(), touch) != found.end();
}

Vec3 free_part(const SteppedBall& ball, Vec3 direction) {
  return {direction.x, direction.y, ball.supported() ? 0 : direction.z};
}

}  // namespace

std::vector<Touch> find_touches(const Table& table, std::span<const SteppedBall> balls, IndexSet moved) {
  std::vector<Touch> found;
  for (const std::size_t ball : moved) find_on_table(table, balls[ball], ball, found);
  for (const std::size_t ball : moved) {
    for (std::size_t other = 0; other < balls.size(); ++other) {
      if ((other > ball || !moved.contains(other)) && overlapping(balls[ball], balls[other])) {
        found.push_back({EventKind::ball, std::min(ball, other), std::max(ball, other)});
      }
    }
  }
  return found;
}

double touch_onset(const Table& table, std::span<const SteppedBall> balls, const Touch& touch, double time) {
  if (holds_after(table, balls, touch, 0)) return 0;
  double clear = 0;
  for (int round = 0; round < halvings; ++round) {
    const double middle = (clear + time) / 2;
    (holds_after(table, balls, touch, middle) ? time : clear) = middle;
  }
  return time;
}

const Piece& nearest_piece(std::span<const Piece> pieces, Vec2 point) {
  return *std::min_element(pieces.begin(), pieces.end(), [&](const Piece& a, const Piece& b) {
    return length(offset_from(a, point)) < length(offset_from(b, point));
  });
}

bool push_apart(const Table& table, std::span<SteppedBall> balls, const Touch& touch) {
  SteppedBall& ball = balls[touch.ball];
  Vec3& centre = ball.motion.position;
  if (touch.kind == EventKind::cushion) {
    const Vec3 offset = table.cushion_offset(nearest_piece(table.cushion(touch.other), plan(centre)), centre);
    const double depth = ball.body.radius - length(offset);
    if (depth < slop) return false;
    const Vec3 inverse_mass = free_part(ball, unit(offset));
    centre += ((depth - slop / 2) / dot(inverse_mass, inverse_mass)) * inverse_mass;
    return true;
  }
  if (touch.kind != EventKind::ball) return false;
  SteppedBall& other = balls[touch.other];
  const Vec3 between = other.motion.position - centre;
  const double depth = ball.body.radius + other.body.radius - length(between);
  if (depth < slop) return false;
  const Vec3 normal = unit(between);
  const Vec3 own_yield = free_part(ball, normal) / ball.body.mass;
  const Vec3 other_yield = free_part(other, normal) / other.body.mass;
  const double push = (depth - slop / 2) / dot(own_yield + other_yield, normal);
  centre -= push * own_yield;
  other.motion.position += push * other_yield;
  return true;
}

}  // namespace cuelock::stepped
