#pragma once

#include <optional>
#include <vector>

#include "sim/stroke/trace.hpp"

namespace cuelock::analysis {

/// What tells one stroke from another. Only the tip's travel along the cue is used, since the tracker smooths what is
/// across it, and a held trigger locks the line.
struct StrokeMarks {
  std::optional<double>
      roughness_um;  ///< What a smooth curve through seven samples leaves, as a typical sample's noise.
  /// The times for the last 2, 4, 6 and 8 cm before the ball, as shares of that for the last 10.
  std::vector<double> shape_by_distance;
  /// The travel in the last 30, 60, 90 and 120 ms, as shares of that in the last 150.
  std::vector<double> shape_by_time;
};

/// Of a stroke that met the ball at `contact_s`. A mark is left empty if the stroke is too short for it.
StrokeMarks stroke_marks(const StrokeTrace& trace, double contact_s);

}  // namespace cuelock::analysis
