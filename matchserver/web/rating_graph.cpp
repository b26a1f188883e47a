#include "matchserver/web/rating_graph.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/core.h>

#include "matchserver/web/shared_values.hpp"

namespace cuelock::matchserver::web {
namespace {

/// The rating before the first change and after each, thinned evenly if they are many.
std::vector<Rating> plotted_ratings(std::span<const record::RatingChange> history) {
  constexpr std::size_t most_points = 300;
  const std::size_t count = std::min(history.size(), most_points);
  std::vector<Rating> points{history.front().before};
  for (std::size_t point = 1; point <= count; ++point)
    points.push_back(history[point * history.size() / count - 1].after);
  return points;
}

}  // namespace

Values rating_graph(std::span<const record::RatingChange> history) {
  if (history.empty()) return {};
  const auto after = [](const record::RatingChange& change) { return change.after.rating; };
  const auto [lowest, highest] = std::ranges::minmax_element(history, {}, after);
  const Rating& latest = history.back().after;
  const double start = history.front().before.rating;
  const double least = std::min({start, after(*lowest), latest.rating - latest.deviation});
  const double greatest = std::max({start, after(*highest), latest.rating + latest.deviation});
  constexpr double most_lines = 5;
  constexpr double least_step = 25;
  const double step =
      least_step * std::exp2(std::max(0.0, std::ceil(std::log2((greatest - least + 1) / (most_lines * least_step)))));
  const double bottom = step * std::floor(least / step - 0.3);
  const double top = step * std::ceil(greatest / step + 0.3);
  // In hundredths of the plot, from its top left corner.
  const auto height_of = [&](double rating) { return std::clamp(100 * (top - rating) / (top - bottom), 0.0, 100.0); };

  const std::vector<Rating> points = plotted_ratings(history);
  std::string line;
  std::string band;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const auto point = [&](double deviations) {
      return fmt::format("{:.2f},{:.1f} ", 100.0 * static_cast<double>(index) / static_cast<double>(points.size() - 1),
                         height_of(points[index].rating + deviations * points[index].deviation));
    };
    line += point(0);
    band.insert(0, point(-1)).append(point(1));
  }
  Values values{{"line", line},
                {"band", band},
                {"start", rounded(start)},
                {"now", rounded(latest.rating)},
                {"first", time_values(history.front().time_ms)},
                {"last", time_values(history.back().time_ms)},
                {"highest", {{"rating", rounded(after(*highest))}, {"match", highest->match}}},
                {"lowest", {{"rating", rounded(after(*lowest))}, {"match", lowest->match}}}};
  for (int index = 0; bottom + index * step <= top; ++index) {
    const double rating = bottom + index * step;
    values["lines"].push_back({{"rating", rounded(rating)}, {"height", fmt::format("{:.1f}", height_of(rating))}});
  }
  return values;
}

}  // namespace cuelock::matchserver::web
