#pragma once

#include "sim/physics/motion.hpp"
#include "sim/physics/path.hpp"
#include "sim/table/table.hpp"

namespace cuelock {

/// As `touch_time`, for the cushion along a hollow arc, which is not convex.
double hollow_touch_time(const Table& table, const Piece& arc, const Path& path, double reach, double window);

/// Turns a ball that has just met a hollow cushion so that it leaves at a least angle, with the same speed. It then
/// follows the cushion in chords, about 600 to a lap at any speed. `contact` is the unit vector from the ball's centre
/// to the point of contact. A `chord_scale` above 1 makes the chords that many times as long, up to ten.
void turn_from_hollow(Motion& ball, Vec3 contact, double chord_scale);

}  // namespace cuelock
