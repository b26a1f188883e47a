#include "analysis/statistics/statistics_views.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "wording/game_words.hpp"

namespace cuelock::analysis {
namespace {

std::string success_words(const SuccessCount& count) {
  return fmt::format("{:.0f}% · {} of {}", count.percent(), count.made, count.tried);
}

struct PotBands {
  std::vector<SuccessCount> counts;
  double width = 0;
  const char* unit = "";
};

PotBands pot_bands_by(const GameStatistics& totals, PotMeasure measure) {
  if (measure == PotMeasure::distance) return {totals.pots_by_distance(), pot_distance_band, " m"};
  return {totals.pots_by_angle(), pot_angle_band_deg, "°"};
}

/// The least of `step` doubled any number of times that spans the range in four.
double doubled_tick(double step, double range) {
  while (4 * step < range) step *= 2;
  return step;
}

}  // namespace

std::vector<StatisticLine> statistic_lines(const Game* game, const GameStatistics& totals) {
  std::vector<StatisticLine> lines{
      {"Matches won", success_words(totals.matches),
       fmt::format("{} won: {} of {}", capital(wording::frames_word(game)), totals.frames.made, totals.frames.tried)}};
  if (const SuccessCount pots = totals.all_pots(); pots.tried > 0)
    lines.push_back({"Potting", success_words(pots), "Direct pots that dropped, flukes aside"});
  if (totals.breaks.tried > 0) {
    lines.push_back(
        {"Breaks that scored", success_words(totals.breaks),
         fmt::format("Fouls: {} · Broke and won in one visit: {}", totals.break_fouls, totals.break_and_runs)});
  }
  if (totals.safeties.tried > 0)
    lines.push_back(
        {"Safeties that held", success_words(totals.safeties), "Legal shots at no pot, with no score in reply"});
  if (totals.shots > 0) {
    lines.push_back({"Fouls", success_words({totals.shots, totals.fouls}),
                     fmt::format("In-offs: {} · Wrong ball or none: {} · Others: {}", totals.in_offs,
                                 totals.missed_hits, totals.fouls - totals.in_offs - totals.missed_hits)});
  }
  if (!totals.best_runs.empty()) {
    lines.push_back({"Best runs", fmt::format("{}", fmt::join(totals.best_runs, ", ")),
                     game != nullptr && game->scoring().points ? "Points in one visit" : "Balls in one visit"});
  }
  return lines;
}

std::vector<StatisticLine> potting_lines(const GameStatistics& totals, PotMeasure measure) {
  const auto [counts, width, unit] = pot_bands_by(totals, measure);
  std::vector<StatisticLine> lines;
  for (std::size_t band = 0; band < counts.size(); ++band) {
    if (counts[band].tried == 0) continue;
    const double from = width * static_cast<double>(band);
    lines.push_back({band + 1 < counts.size() ? fmt::format("{:g} to {:g}{}", from, from + width, unit)
                                              : fmt::format("Over {:g}{}", from, unit),
                     success_words(counts[band])});
  }
  return lines;
}

Chart potting_chart(const GameStatistics& totals, PotMeasure measure) {
  const PotBands bands = pot_bands_by(totals, measure);
  std::vector<Vec2> points;
  for (std::size_t band = 0; band < bands.counts.size(); ++band) {
    if (bands.counts[band].tried > 0)
      points.push_back({bands.width * (static_cast<double>(band) + 0.5), bands.counts[band].percent()});
  }
  const bool distance = measure == PotMeasure::distance;
  return {distance ? "Potting by distance" : "Potting by angle",
          {distance ? "To the ball and on to the pocket, m" : "Cut, in degrees", 0,
           bands.width * static_cast<double>(bands.counts.size()), bands.width},
          {"Potted, %", 0, 100, 25},
          {{"", Mark::line, 0, points}, {"", Mark::dots, 0, points}}};
}

Chart rating_over_time_chart(std::span<const Vec2> ratings, std::int64_t now_ms) {
  constexpr double hour_ms = 3'600'000;
  const double now = std::max(static_cast<double>(now_ms), ratings.back().x);
  const bool hours = now - ratings.front().x < 48 * hour_ms;
  std::vector<Vec2> points;
  for (const Vec2 rating : ratings) points.push_back({(rating.x - now) / (hours ? hour_ms : 24 * hour_ms), rating.y});
  const auto [lowest, highest] = std::ranges::minmax(points, {}, &Vec2::y);
  const double across = doubled_tick(hours ? 0.25 : 1, -points.front().x);
  const double up = doubled_tick(25, highest.y - lowest.y);
  Chart chart{"Rating over time",
              {hours ? "Hours from now" : "Days from now",
               across * std::min(std::floor(points.front().x / across), -1.0), 0, across},
              {"Rating", up * std::floor(lowest.y / up), up * (std::floor(highest.y / up) + 1), up},
              {{"", Mark::line, 0, points}}};
  if (points.size() <= 30) chart.series.push_back({"", Mark::dots, 0, points});
  return chart;
}

}  // namespace cuelock::analysis
