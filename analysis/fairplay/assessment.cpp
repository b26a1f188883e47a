#include "analysis/fairplay/assessment.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cuelock::analysis {

bool is_suspect(std::span<const ShotEvidence> shots) {
  shots = shots.last(std::min(shots.size(), assessed_shots));
  const auto lacking = std::ranges::count_if(shots, [](const auto& shot) { return shot.trace_due && !shot.traced; });
  return lacking >= 30 && 2 * lacking > std::ranges::count_if(shots, &ShotEvidence::trace_due);
}

Assessment assess(std::span<const ShotEvidence> shots) {
  shots = shots.last(std::min(shots.size(), assessed_shots));
  Assessment found{.suspect = is_suspect(shots)};
  found.observations.push_back(
      {"Traces",
       fmt::format("{} of {} shots in VR came with a trace.", std::ranges::count_if(shots, &ShotEvidence::traced),
                   std::ranges::count_if(shots, &ShotEvidence::trace_due)),
       found.suspect});
  Series times{"A shot", Mark::dots};
  for (const ShotEvidence& shot : shots) {
    times.points.push_back({100 * shot.chance, static_cast<double>(shot.thought_ms) / 1000});
    if (shot.made) found.narrowest.push_back(shot);
  }
  found.charts.push_back({"Time taken", {"A professional's chance, %", 0, 100, 20}, {"Seconds", 0, 60, 10}, {times}});
  std::ranges::stable_sort(found.narrowest, {}, &ShotEvidence::chance);
  found.narrowest.resize(std::min<std::size_t>(found.narrowest.size(), 5));
  return found;
}

}  // namespace cuelock::analysis
