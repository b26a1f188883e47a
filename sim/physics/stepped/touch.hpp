#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/math/index_set.hpp"
#include "sim/physics/stepped/free_motion.hpp"
#include "sim/physics/timeline.hpp"

// The stepped engine predicts nothing. It moves the balls, and then looks at what they have run into.
namespace cuelock::stepped {

/// A ball that is inside something, or past an edge.
struct Touch {
  EventKind kind = EventKind::ball;
  std::size_t ball = 0;
  std::size_t other = 0;  ///< A later ball, a whole cushion or a pocket, by `kind`.
  bool operator==(const Touch&) const = default;
};

/// Every touch that involves one of the `moved` balls, with those of the table first.
std::vector<Touch> find_touches(const Table& table, std::span<const SteppedBall> balls, IndexSet moved);

/// When a touch begins that holds after `time` of free motion. Found by halving.
double touch_onset(const Table& table, std::span<const SteppedBall> balls, const Touch& touch, double time);

/// The piece of a span that is nearest to a point.
const Piece& nearest_piece(std::span<const Piece> pieces, Vec2 point);

/// Moves overlapping bodies apart, keeping supported ones level. Velocities stay, so this adds no kinetic energy.
/// False if the overlap was too slight to matter.
bool push_apart(const Table& table, std::span<SteppedBall> balls, const Touch& touch);

}  // namespace cuelock::stepped
