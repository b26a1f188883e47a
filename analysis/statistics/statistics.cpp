#include "analysis/statistics/statistics.hpp"

#include <algorithm>

namespace cuelock::analysis {

void GameStatistics::add_run(int run) {
  if (run <= 0) return;
  best_runs.push_back(run);
  std::ranges::sort(best_runs, std::ranges::greater());
  best_runs.resize(std::min(best_runs.size(), best_runs_kept));
}

GameStatistics& GameStatistics::operator+=(const GameStatistics& other) {
  using Totals = GameStatistics;
  for (const auto count : {&Totals::matches, &Totals::frames, &Totals::breaks, &Totals::safeties})
    this->*count += other.*count;
  for (const auto count : {&Totals::shots, &Totals::break_fouls, &Totals::break_and_runs, &Totals::fouls,
                           &Totals::in_offs, &Totals::missed_hits})
    this->*count += other.*count;
  for (std::size_t band = 0; band < pots.size(); ++band) pots[band] += other.pots[band];
  for (const int run : other.best_runs) add_run(run);
  return *this;
}

SuccessCount GameStatistics::all_pots() const {
  SuccessCount all;
  for (const SuccessCount& band : pots) all += band;
  return all;
}

std::vector<SuccessCount> GameStatistics::pots_by_distance() const {
  std::vector<SuccessCount> bands(pot_distance_bands);
  for (std::size_t band = 0; band < pots.size(); ++band) bands[band / pot_angle_bands] += pots[band];
  return bands;
}

std::vector<SuccessCount> GameStatistics::pots_by_angle() const {
  std::vector<SuccessCount> bands(pot_angle_bands);
  for (std::size_t band = 0; band < pots.size(); ++band) bands[band % pot_angle_bands] += pots[band];
  return bands;
}

}  // namespace cuelock::analysis
