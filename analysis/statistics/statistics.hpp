#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "sim/formats/field_list.hpp"

// One player's totals. docs/reference/statistics.md defines each.
namespace cuelock::analysis {

/// How often something was tried, and how often it came off.
struct SuccessCount {
  std::int64_t tried = 0;
  std::int64_t made = 0;

  void add(bool success) {
    ++tried;
    made += success ? 1 : 0;
  }
  SuccessCount& operator+=(const SuccessCount& other) {
    tried += other.tried;
    made += other.made;
    return *this;
  }
  double percent() const { return tried > 0 ? 100.0 * static_cast<double>(made) / static_cast<double>(tried) : 0; }
  bool operator==(const SuccessCount&) const = default;
};
void each_field(Like<SuccessCount> auto& count, auto field) {
  field("tried", count.tried);
  field("made", count.made);
  field.check([&] { return count.made <= count.tried; }, "more are made than tried");
}

// The last band of each has no end.
constexpr double pot_distance_band = 0.5;  ///< m, that both balls travel.
constexpr std::size_t pot_distance_bands = 8;
constexpr double pot_angle_band_deg = 15;
constexpr std::size_t pot_angle_bands = 5;
constexpr std::size_t best_runs_kept = 5;

struct GameStatistics {
  SuccessCount matches;
  SuccessCount frames;
  std::int64_t shots = 0;
  /// For each band of distance in turn, each band of angle.
  std::vector<SuccessCount> pots = std::vector<SuccessCount>(pot_distance_bands * pot_angle_bands);
  SuccessCount breaks;  ///< Made if a ball dropped on a legal one.
  std::int64_t break_fouls = 0;
  std::int64_t break_and_runs = 0;
  SuccessCount safeties;  ///< Made if it was legal, and the opponent's next shot did not score.
  std::int64_t fouls = 0;
  std::int64_t in_offs = 0;      ///< Of those fouls, as is the next.
  std::int64_t missed_hits = 0;  ///< No ball on was hit first.
  std::vector<int> best_runs;    ///< Highest first: in points where the game counts them, and otherwise in balls.

  void add_run(int run);
  GameStatistics& operator+=(const GameStatistics& other);
  SuccessCount all_pots() const;
  std::vector<SuccessCount> pots_by_distance() const;
  std::vector<SuccessCount> pots_by_angle() const;
  bool operator==(const GameStatistics&) const = default;
};
void each_field(Like<GameStatistics> auto& totals, auto field) {
  field("matches", totals.matches);
  field("frames", totals.frames);
  field("shots", totals.shots);
  field("pots", totals.pots);
  field.check([&] { return totals.pots.size() == pot_distance_bands * pot_angle_bands; }, "expected 40 bands", "pots");
  field("breaks", totals.breaks);
  field("break_fouls", totals.break_fouls);
  field("break_and_runs", totals.break_and_runs);
  field("safeties", totals.safeties);
  field("fouls", totals.fouls);
  field("in_offs", totals.in_offs);
  field("missed_hits", totals.missed_hits);
  field("best_runs", totals.best_runs);
}

/// By the game's name.
using PlayerStatistics = std::map<std::string, GameStatistics>;

}  // namespace cuelock::analysis
