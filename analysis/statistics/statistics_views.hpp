#pragma once

#include <span>

#include "analysis/charts/chart.hpp"
#include "analysis/statistics/statistics.hpp"
#include "sim/rules/game.hpp"

// A player's totals as the client, the site and the command line show them.
namespace cuelock::analysis {

struct StatisticLine {
  std::string label;
  std::string value;
  std::string detail;
};

/// Matches, potting, breaks, safeties, fouls and best runs, without those that have nothing to show.
std::vector<StatisticLine> statistic_lines(const Game* game, const GameStatistics& totals);

enum class PotMeasure { distance, angle };

/// One for each band with a try in it.
std::vector<StatisticLine> potting_lines(const GameStatistics& totals, PotMeasure measure);
Chart potting_chart(const GameStatistics& totals, PotMeasure measure);

/// Each point is a Unix time in milliseconds and a rating. There is at least one, and the oldest is first.
Chart rating_over_time_chart(std::span<const Vec2> ratings, std::int64_t now_ms);

}  // namespace cuelock::analysis
