#include "analysis/charts/chart_svg.hpp"

#include <array>
#include <string_view>

#include <fmt/core.h>

#include "analysis/charts/markup.hpp"

namespace cuelock::analysis {

namespace {

// In pixels.
constexpr double page_width = 640;
constexpr double plot_left = 64;
constexpr double plot_top = 40;
constexpr double plot_width = 556;
constexpr double plot_height = 280;
constexpr double legend_top = plot_top + plot_height + 62;
constexpr double legend_row = 19;

/// From Okabe and Ito's palette, which colour-blind readers can tell apart.
constexpr std::array series_colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#000000"};

std::string chart_text(Vec2 at, std::string_view attributes, std::string_view words) {
  return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", at.x, at.y, attributes, escaped(words));
}

double share_of_axis(const Axis& axis, double value) {
  return (value - axis.low) / (axis.high - axis.low);
}

Vec2 on_page(const Chart& chart, Vec2 point) {
  return {plot_left + plot_width * share_of_axis(chart.x, point.x),
          plot_top + plot_height * (1 - share_of_axis(chart.y, point.y))};
}

std::vector<double> ticks_of(const Axis& axis) {
  std::vector<double> values;
  for (int i = 0; axis.low + (i - 1e-6) * axis.tick <= axis.high; ++i) values.push_back(axis.low + i * axis.tick);
  return values;
}

std::string axes_svg(const Chart& chart) {
  std::string svg;
  for (const double x : ticks_of(chart.x)) {
    const Vec2 at = on_page(chart, {x, chart.y.low});
    svg += fmt::format("<path d='M{:.1f} {}v{}' stroke='#ddd'/>\n", at.x, plot_top, plot_height);
    svg += chart_text(at + Vec2{0, 17}, "text-anchor='middle'", fmt::format("{:g}", x));
  }
  for (const double y : ticks_of(chart.y)) {
    const Vec2 at = on_page(chart, {chart.x.low, y});
    svg += fmt::format("<path d='M{} {:.1f}h{}' stroke='#ddd'/>\n", plot_left, at.y, plot_width);
    svg += chart_text(at + Vec2{-7, 4}, "text-anchor='end'", fmt::format("{:g}", y));
  }
  return svg +
         chart_text({plot_left + plot_width / 2, plot_top + plot_height + 37}, "text-anchor='middle'", chart.x.label) +
         chart_text({-plot_top - plot_height / 2, 18}, "text-anchor='middle' transform='rotate(-90)'", chart.y.label);
}

std::string series_svg(const Series& series, const std::vector<Vec2>& points) {
  const char* const colour = series_colours[series.colour % series_colours.size()];
  std::string svg;
  if (series.mark == Mark::dots) {
    for (const Vec2 at : points) {
      svg += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='4' fill='#fff' stroke='{}' stroke-width='2'/>\n", at.x,
                         at.y, colour);
    }
    return svg;
  }
  for (const Vec2 at : points) svg += fmt::format("{:.1f},{:.1f} ", at.x, at.y);
  return fmt::format("<polyline points='{}' fill='none' stroke='{}' stroke-width='2'{}/>\n", svg, colour,
                     series.mark == Mark::dashes ? " stroke-dasharray='6 4'" : "");
}

}  // namespace

std::string chart_svg(const Chart& chart) {
  std::string plot;
  std::string legend;
  double row = legend_top;
  for (const Series& series : chart.series) {
    std::vector<Vec2> points;
    points.reserve(series.points.size());
    for (const Vec2 point : series.points) points.push_back(on_page(chart, point));
    plot += series_svg(series, points);
    legend += series.mark == Mark::dots ? series_svg(series, {{plot_left + 13, row}})
                                        : series_svg(series, {{plot_left, row}, {plot_left + 26, row}});
    legend += chart_text({plot_left + 34, row + 4}, "", series.label);
    row += legend_row;
  }
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
      "font-family='sans-serif' font-size='13'>\n<rect width='{0}' height='{1}' fill='#fff'/>\n{2}{3}"
      "<clipPath id='plot'><rect x='{4}' y='{5}' width='{6}' height='{7}'/></clipPath>\n"
      "<g clip-path='url(#plot)'>\n{8}</g>\n{9}</svg>\n",
      page_width, row, chart_text({plot_left, 24}, "font-size='15' font-weight='bold'", chart.title), axes_svg(chart),
      plot_left - 6, plot_top - 6, plot_width + 12, plot_height + 12, plot, legend);
}

std::string card_chart_svg(const Chart& chart) {
  return chart_svg(chart);
}

}  // namespace cuelock::analysis
