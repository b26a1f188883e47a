#pragma once

#include <span>

#include "analysis/charts/chart.hpp"
#include "analysis/measure/figures.hpp"

// The first table is drawn in lines, and any other in dashes of the same colours. Axes fit the data.
namespace cuelock::analysis {

struct NamedFigures {
  std::string name;
  TableFigures figures;
};

/// Width in millimetres against angle, a series for each speed. A table that lacks that pocket has no series.
Chart pocket_chart(std::span<const NamedFigures> tables, std::size_t pocket);
/// The share of the speed that is kept against the speed in, at three angles.
Chart rebound_speed_chart(std::span<const NamedFigures> tables);
/// The angle out against the angle in, at three speeds.
Chart rebound_angle_chart(std::span<const NamedFigures> tables);
/// The distances rolled and slid against speed.
Chart cloth_chart(std::span<const NamedFigures> tables);

/// Gives both axes round limits and ticks that hold every point and zero.
void fit_axes(Chart& chart);

}  // namespace cuelock::analysis
