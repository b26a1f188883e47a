#include "analysis/charts/chart_svg.hpp"

#include <array>
#include <cmath>
#include <string_view>

#include <fmt/core.h>

#include "analysis/charts/markup.hpp"

namespace cuelock::analysis {

namespace {

/// Lengths are in pixels.
struct ChartStyle {
  double font_size = 0;
  double plot_left = 0;
  double plot_height = 0;
  const char* paper = "";
  const char* ink = "";
  const char* grid = "";
  std::array<const char*, 5> series_colours{};

  static constexpr double page_width = 640;
  static constexpr double plot_top = 40;

  double plot_width() const { return page_width - 20 - plot_left; }
  double plot_bottom() const { return plot_top + plot_height; }
  /// A length that is given for a font of 13.
  double scaled(double length) const { return std::round(length * font_size / 13); }
};

// The colours are from Okabe and Ito's palette, which colour-blind readers can tell apart.
constexpr ChartStyle page_chart{
    13, 64, 280, "#fff", "#000", "#ddd", {"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#000000"}};
constexpr ChartStyle card_chart{
    17, 78, 160, "#11151a", "#eef1f4", "#333c46", {"#56b4e9", "#e69f00", "#2fc79a", "#cc79a7", "#f0e442"}};

std::string chart_text(Vec2 at, std::string_view attributes, std::string_view words) {
  return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", at.x, at.y, attributes, escaped(words));
}

double share_of_axis(const Axis& axis, double value) {
  return (value - axis.low) / (axis.high - axis.low);
}

Vec2 on_page(const Chart& chart, const ChartStyle& style, Vec2 point) {
  return {style.plot_left + style.plot_width() * share_of_axis(chart.x, point.x),
          ChartStyle::plot_top + style.plot_height * (1 - share_of_axis(chart.y, point.y))};
}

std::vector<double> ticks_of(const Axis& axis) {
  std::vector<double> values;
  for (int i = 0; axis.low + (i - 1e-6) * axis.tick <= axis.high; ++i) values.push_back(axis.low + i * axis.tick);
  return values;
}

std::string axes_svg(const Chart& chart, const ChartStyle& style) {
  std::string svg;
  for (const double x : ticks_of(chart.x)) {
    const Vec2 at = on_page(chart, style, {x, chart.y.low});
    svg += fmt::format("<path d='M{:.1f} {}v{}' stroke='{}'/>\n", at.x, ChartStyle::plot_top, style.plot_height,
                       style.grid);
    svg += chart_text(at + Vec2{0, style.scaled(17)}, "text-anchor='middle'", fmt::format("{:g}", x));
  }
  for (const double y : ticks_of(chart.y)) {
    const Vec2 at = on_page(chart, style, {chart.x.low, y});
    svg +=
        fmt::format("<path d='M{} {:.1f}h{}' stroke='{}'/>\n", style.plot_left, at.y, style.plot_width(), style.grid);
    svg += chart_text(at + Vec2{-7, style.scaled(4)}, "text-anchor='end'", fmt::format("{:g}", y));
  }
  return svg +
         chart_text({style.plot_left + style.plot_width() / 2, style.plot_bottom() + style.scaled(37)},
                    "text-anchor='middle'", chart.x.label) +
         chart_text({-ChartStyle::plot_top - style.plot_height / 2, 18}, "text-anchor='middle' transform='rotate(-90)'",
                    chart.y.label);
}

std::string series_svg(const Series& series, const ChartStyle& style, const std::vector<Vec2>& points) {
  const char* const colour = style.series_colours.at(series.colour % style.series_colours.size());
  std::string svg;
  if (series.mark == Mark::dots) {
    for (const Vec2 at : points) {
      svg += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='4' fill='{}' stroke='{}' stroke-width='2'/>\n", at.x, at.y,
                         style.paper, colour);
    }
    return svg;
  }
  for (const Vec2 at : points) svg += fmt::format("{:.1f},{:.1f} ", at.x, at.y);
  return fmt::format("<polyline points='{}' fill='none' stroke='{}' stroke-width='2'{}/>\n", svg, colour,
                     series.mark == Mark::dashes ? " stroke-dasharray='6 4'" : "");
}

std::string styled_chart_svg(const Chart& chart, const ChartStyle& style) {
  const double left = style.plot_left;
  std::string plot;
  std::string legend;
  double row = style.plot_bottom() + style.scaled(62);
  for (const Series& series : chart.series) {
    std::vector<Vec2> points;
    points.reserve(series.points.size());
    for (const Vec2 point : series.points) points.push_back(on_page(chart, style, point));
    plot += series_svg(series, style, points);
    if (series.label.empty()) continue;
    legend += series.mark == Mark::dots ? series_svg(series, style, {{left + 13, row}})
                                        : series_svg(series, style, {{left, row}, {left + 26, row}});
    legend += chart_text({left + 34, row + style.scaled(4)}, "", series.label);
    row += style.scaled(19);
  }
  const std::string title =
      chart_text({left, 24}, fmt::format("font-size='{}' font-weight='bold'", style.font_size + 2), chart.title);
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
      "font-family='sans-serif' font-size='{10}' fill='{11}'>\n<rect width='{0}' height='{1}' fill='{12}'/>\n{2}{3}"
      "<clipPath id='plot'><rect x='{4}' y='{5}' width='{6}' height='{7}' fill='none'/></clipPath>\n"
      "<g clip-path='url(#plot)'>\n{8}</g>\n{9}</svg>\n",
      ChartStyle::page_width, row, title, axes_svg(chart, style), left - 6, ChartStyle::plot_top - 6,
      style.plot_width() + 12, style.plot_height + 12, plot, legend, style.font_size, style.ink, style.paper);
}

}  // namespace

std::string chart_svg(const Chart& chart) {
  return styled_chart_svg(chart, page_chart);
}

std::string card_chart_svg(const Chart& chart) {
  return styled_chart_svg(chart, card_chart);
}

}  // namespace cuelock::analysis
