#pragma once

#include <cstdint>

#include "sim/physics/event_engine.hpp"
#include "sim/physics/leg.hpp"

namespace cuelock {

/// At equal times these happen in this order, and all but `cushion` before any meeting of balls. A `step`
/// of the holes and skittles is not forecast here, and comes before them all.
enum class ForecastKind : std::uint8_t { pocket, off_table, phase_end, bed, rail_top, rail_edge, cushion, step };

struct Forecast {
  double time = never;
  ForecastKind kind = ForecastKind::phase_end;
  std::uint8_t index = 0;  ///< Of the pocket, or the piece of cushion.
};

/// A ball lands on the rail this far below its top, m. One that crosses the edge, where contact has a skin, is then
/// still above the level at which it lands.
constexpr double rail_top_sink = 1e-7;

/// What next happens to a ball on this leg, were it alone on the table. `on_rail` says which surface a leg on the cloth
/// is on.
Forecast forecast_alone(const Table& table, const RunOptions& options, const Leg& leg, double radius, bool on_rail);

}  // namespace cuelock
