#pragma once

#include "sim/math/random.hpp"
#include "sim/physics/strike.hpp"

namespace cuelock {

/// The standard deviations of a player's stroke. The defaults are those of the computational pool tournaments.
struct Errors {
  double direction_deg = 0.125;
  double speed = 0.075;    ///< m/s
  double speed_share = 0;  ///< Added to `speed`, as a share of the speed that was meant.
  double elevation_deg = 0.1;
  double tip = 0.5e-3;  ///< m, both across and up.
  /// The share by which the error of direction grows for a stroke of 5 m/s, a cue raised by 20°, or the most side.
  double difficulty_growth = 0;
};

/// One draw of each error, in standard deviations.
struct ErrorDraw {
  double direction = 0;
  double speed = 0;
  double elevation = 0;
  double side = 0;
  double vertical = 0;
};

ErrorDraw draw_errors(Random& random);

/// The strike that is really played, on a ball of that radius, when the drawn errors are added.
Strike with_errors(Strike strike, double radius, const Errors& errors, const ErrorDraw& error_draw);

/// The same, with a fresh draw of the tournaments' errors, multiplied by `scale`.
Strike with_human_error(Strike strike, double radius, double scale, Random& random);

/// How far a plain stroke's line is out, from the direction and from the squirt of a stray tip together, in radians.
double aim_deviation(const Errors& errors, double radius);

}  // namespace cuelock
