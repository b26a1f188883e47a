#include "analysis/fairplay/evidence_charts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "analysis/fairplay/accuracy.hpp"
#include "analysis/fairplay/window.hpp"

namespace cuelock::analysis {
namespace {

constexpr double widest_charted_deg = 0.3;

Axis margin_axis() {
  return {"Margin, degrees to either side", 0, widest_charted_deg, 0.05};
}

std::vector<Vec2> chance_curve(double error_deg) {
  constexpr int steps = 60;
  std::vector<Vec2> points;
  points.reserve(steps);
  for (int step = 1; step <= steps; ++step) {
    const double margin = widest_charted_deg * step / steps;
    points.push_back({margin, 100 * near_chance(margin, error_deg)});
  }
  return points;
}

/// A step of 1, 2 or 5 times a power of ten, of which at most eight cover that range.
double round_step(double range) {
  double power = 1;
  while (range > 40 * power) power *= 10;
  if (range <= 8 * power) return power;
  return range <= 16 * power ? 2 * power : 5 * power;
}

Axis axis_over(std::string label, double low, double high) {
  const double step = round_step(high - low);
  return {std::move(label), step * std::floor(low / step), step * std::ceil(high / step), step};
}

}  // namespace

Chart margins_chart(std::span<const ShotEvidence> shots, double error_deg) {
  constexpr std::array<double, 8> edges{least_margin_deg, 0.015, 0.03, 0.05, 0.08, 0.12, 0.2, widest_charted_deg};
  Series played{"This player, in groups of like shots", Mark::dots, 1};
  for (std::size_t band = 1; band < edges.size(); ++band) {
    Vec2 sum;
    int count = 0;
    for (const ShotEvidence& shot : shots) {
      if (shot.margin_deg < edges[band - 1] || shot.margin_deg >= edges[band]) continue;
      sum = sum + Vec2{shot.margin_deg, shot.made ? 100.0 : 0.0};
      ++count;
    }
    if (count > 0) played.points.push_back({sum.x / count, sum.y / count});
  }
  Chart chart{"Narrow shots that were made",
              margin_axis(),
              {"Made, % of those that came near", 0, 100, 20},
              {{"A top professional, at best", Mark::line, 0, chance_curve(professional_deg)}, played}};
  if (error_deg > professional_deg) {
    chart.series.push_back(
        {fmt::format("A hand with an error of {:.2f}°", error_deg), Mark::dashes, 1, chance_curve(error_deg)});
  }
  return chart;
}

Chart odds_chart(std::span<const ShotEvidence> shots, double suspect_odds) {
  constexpr std::size_t looks = 10;
  const double limit = std::log10(suspect_odds);
  const auto count = static_cast<double>(std::max(shots.size(), looks));
  Series odds{"This player", Mark::line, 1, {{0, 0}}};
  odds.points.reserve(looks + 1);
  for (std::size_t look = 1; look <= looks; ++look) {
    const std::size_t seen = shots.size() * look / looks;
    odds.points.push_back({static_cast<double>(seen), accuracy_of(shots.first(seen)).log_odds / std::numbers::ln10});
  }
  const auto [low, high] = std::ranges::minmax(odds.points, {}, &Vec2::y);
  return {"The odds on a program",
          axis_over("Shots", 0, count),
          axis_over("Odds, in powers of ten", low.y, std::max(high.y, limit)),
          {{"Suspect above this", Mark::dashes, 0, {{0, limit}, {count, limit}}}, odds}};
}

Chart times_chart(std::span<const ShotEvidence> shots) {
  constexpr double longest_s = 60;
  Series made{"Made", Mark::dots, 1};
  Series missed{"Missed", Mark::dots, 0};
  for (const ShotEvidence& shot : shots) {
    if (shot.margin_deg < least_margin_deg || shot.margin_deg > widest_charted_deg) continue;
    const double seconds = std::min(static_cast<double>(shot.thought_ms) / 1000, longest_s);
    (shot.made ? made : missed).points.push_back({shot.margin_deg, seconds});
  }
  return {"Time taken", margin_axis(), {"Seconds, up to a minute", 0, longest_s, 10}, {made, missed}};
}

}  // namespace cuelock::analysis
