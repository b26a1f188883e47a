#pragma once

#include <string>

#include "analysis/charts/chart.hpp"

namespace cuelock::analysis {

/// A complete SVG document, with the legend under the plot. Points beyond the axes are clipped.
std::string chart_svg(const Chart& chart);
/// The same, wide and low, with large light letters and no background, for a dark card.
std::string card_chart_svg(const Chart& chart);

}  // namespace cuelock::analysis
