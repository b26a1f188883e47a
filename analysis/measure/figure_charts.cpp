#include "analysis/measure/figure_charts.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace cuelock::analysis {
namespace {

Series& add_series(Chart& chart, std::span<const NamedFigures> tables, const NamedFigures& table, std::size_t colour,
                   const std::string& label) {
  return chart.series.emplace_back(Series{.label = tables.size() > 1 ? table.name + ", " + label : label,
                                          .mark = &table == tables.data() ? Mark::line : Mark::dashes,
                                          .colour = colour});
}

std::vector<Vec2> by_angle(const Sweep& sweep, std::size_t speed, double scale) {
  std::vector<Vec2> points(sweep.angles_deg.size());
  for (std::size_t angle = 0; angle < points.size(); ++angle) {
    points[angle] = {sweep.angles_deg[angle], scale * sweep.at(speed, angle)};
  }
  return points;
}

std::size_t index_of(const std::vector<double>& rising, double value) {
  return std::ranges::lower_bound(rising, value) - rising.begin();
}

void fit_axis(Axis& axis, const std::vector<Series>& all, double Vec2::* part) {
  double low = 0;
  double high = 0;
  for (const Series& series : all) {
    for (const Vec2& point : series.points) {
      low = std::min(low, point.*part);
      high = std::max(high, point.*part);
    }
  }
  if (high - low < 1e-12) high = 1;
  constexpr double most_ticks = 10;
  const double decade = std::pow(10, std::floor(std::log10((high - low) / most_ticks)));
  for (const double multiple : {10, 5, 2, 1}) {
    if (multiple * decade * most_ticks >= high - low) axis.tick = multiple * decade;
  }
  axis.low = axis.tick * std::floor(low / axis.tick);
  axis.high = axis.tick * std::ceil(high / axis.tick);
}

}  // namespace

void fit_axes(Chart& chart) {
  fit_axis(chart.x, chart.series, &Vec2::x);
  fit_axis(chart.y, chart.series, &Vec2::y);
}

Chart pocket_chart(std::span<const NamedFigures> tables, std::size_t pocket) {
  Chart chart{"The pocket's effective width", {"Angle from the pocket's axis, degrees"}, {"Width, mm"}};
  for (const NamedFigures& table : tables) {
    if (pocket >= table.figures.pocket_widths.size()) continue;
    const Sweep& sweep = table.figures.pocket_widths[pocket];
    for (std::size_t speed = 0; speed < sweep.speeds.size(); ++speed) {
      add_series(chart, tables, table, speed, fmt::format("{:g} m/s", sweep.speeds[speed])).points =
          by_angle(sweep, speed, 1000);
    }
  }
  fit_axes(chart);
  return chart;
}

Chart rebound_speed_chart(std::span<const NamedFigures> tables) {
  Chart chart{"Speed off a cushion", {"Speed in, m/s"}, {"Share of the speed kept"}};
  for (const NamedFigures& table : tables) {
    const Sweep& sweep = table.figures.rebound.speed_ratio;
    for (std::size_t colour = 0; const double angle : {0.0, 30.0, 60.0}) {
      Series& series = add_series(chart, tables, table, colour++, fmt::format("{:g}°", angle));
      for (std::size_t speed = 0; speed < sweep.speeds.size(); ++speed) {
        series.points.push_back({sweep.speeds[speed], sweep.at(speed, index_of(sweep.angles_deg, angle))});
      }
    }
  }
  fit_axes(chart);
  return chart;
}

Chart rebound_angle_chart(std::span<const NamedFigures> tables) {
  Chart chart{"Angle off a cushion", {"Angle in, degrees from the normal"}, {"Angle out, once rolling"}};
  for (const NamedFigures& table : tables) {
    const Sweep& sweep = table.figures.rebound.rolling_deg;
    for (std::size_t colour = 0; const double speed : {0.5, 2.0, 4.0}) {
      add_series(chart, tables, table, colour++, fmt::format("{:g} m/s", speed)).points =
          by_angle(sweep, index_of(sweep.speeds, speed), 1);
    }
  }
  fit_axes(chart);
  return chart;
}

Chart cloth_chart(std::span<const NamedFigures> tables) {
  Chart chart{"The cloth's speed", {"Starting speed, m/s"}, {"Distance, m"}};
  for (const NamedFigures& table : tables) {
    const ClothFigures& cloth = table.figures.cloth;
    const auto add = [&](std::size_t colour, const std::string& label, const std::vector<double>& distances) {
      Series& series = add_series(chart, tables, table, colour, label);
      for (std::size_t speed = 0; speed < distances.size(); ++speed) {
        series.points.push_back({cloth.speeds[speed], distances[speed]});
      }
    };
    add(0, "rolling to rest", cloth.roll_distances);
    add(1, "sliding from stun", cloth.slide_distances);
  }
  fit_axes(chart);
  return chart;
}

}  // namespace cuelock::analysis
