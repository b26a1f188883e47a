#pragma once

#include <cstddef>
#include <vector>

#include "analysis/measure/delivery.hpp"
#include "sim/physics/strike.hpp"
#include "sim/physics/timeline.hpp"

// The shots that the literature measures, set up on any table and played on the event engine. Each throws
// std::runtime_error if the table does not let its shot happen.
namespace cuelock::test {

/// The same balls, cloth and cushions on the largest bed, with no pockets: room for a ball to finish its curve.
Table open_bed(const Table& table);

/// A ball when it first rolls, at or after `time`.
Motion once_rolling(const Table& table, const Timeline& timeline, std::size_t ball, double time);

struct CutResult {
  double throw_deg = 0;       ///< Of the object ball, from the line of centres towards the cue ball's line.
  double separation_deg = 0;  ///< Between the two balls just after contact.
  double deflection_deg = 0;  ///< Of the cue ball from its line, once it rolls again.
};

CutResult cut_shot(const Table& table, double cut_deg, const analysis::Delivery& delivery);

struct BankResult {
  double speed_ratio = 0;  ///< The horizontal speed just after the cushion, over that before.
  double leaving_deg = 0;  ///< From the cushion's normal, just after it. A longer bank has a greater angle.
  double rolling_deg = 0;  ///< The same once the ball has curved and rolls again.
};

/// `incidence_deg` is from the cushion's normal. Positive side is running side.
BankResult bank_shot(const Table& table, double incidence_deg, const analysis::Delivery& delivery);

/// The direction in which a struck ball finally rolls.
double final_direction_deg(const Table& table, const Strike& strike);

/// The width of the band of parallel lines that pot a ball in a corner, from a metre away at an angle to the long rail.
double effective_pocket_width(const Table& table, double approach_deg, const analysis::Delivery& delivery);

/// A stunned cue ball hits a frozen line end on. The speed of each ball a millisecond later, cue ball first, as a
/// fraction of `speed`.
std::vector<double> frozen_line_speeds(const Table& table, std::size_t length, double speed);

}  // namespace cuelock::test
