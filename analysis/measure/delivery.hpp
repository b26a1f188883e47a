#pragma once

#include "sim/physics/motion.hpp"

namespace cuelock::analysis {

/// How a ball moves along its line. Spins are the speed of its surface as a fraction of its own speed.
struct Delivery {
  double speed = 0;
  double roll = 0;  ///< 0 is stun, 1 a natural roll, and negative is draw.
  double side = 0;  ///< Positive is anticlockwise from above, as right-hand side gives.
};

Ball moving_ball(const Table& table, Vec2 centre, double direction_deg, const Delivery& delivery,
                 BallRole role = BallRole::cue);

}  // namespace cuelock::analysis
