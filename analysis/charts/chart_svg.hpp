#pragma once

#include <string>

#include "analysis/charts/chart.hpp"

namespace cuelock::analysis {

/// A complete SVG document, with the legend under the plot. Points beyond the axes are clipped. A series with no label
/// is left out of the legend.
std::string chart_svg(const Chart& chart);
/// The same, wide and low, in large light letters on a dark ground, for the client's menu. Qt clips nothing, so keep
/// the points within the axes.
std::string card_chart_svg(const Chart& chart);

}  // namespace cuelock::analysis
