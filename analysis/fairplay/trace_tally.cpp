#include "analysis/fairplay/trace_tally.hpp"

#include <algorithm>
#include <cmath>

namespace cuelock::analysis {
namespace {

bool same_shape(const std::vector<double>& one, const std::vector<double>& other) {
  // Of a stroke's last 10 cm, this is 20 µm.
  constexpr double tolerance = 2e-4;
  return !one.empty() && std::ranges::equal(one, other, [](double a, double b) { return std::abs(a - b) < tolerance; });
}

}  // namespace

TraceTally tally_traces(std::span<const ShotEvidence> shots) {
  TraceTally tally{.traced = static_cast<int>(std::ranges::count_if(shots, &ShotEvidence::traced))};
  // Chance pairs grow with the count of traces, so a shape must be shared by a part of them all.
  const int many = std::max(6, tally.traced / 20);
  for (const ShotEvidence& shot : shots) {
    tally.due += shot.trace_due ? 1 : 0;
    tally.lacking += shot.trace_due && !shot.traced ? 1 : 0;
    if (!shot.traced) continue;
    if (const std::optional<double>& roughness = shot.roughness_um) {
      ++tally.measured;
      tally.smooth += *roughness < least_tracked_roughness_um ? 1 : 0;
    }
    const auto is_alike = [&](const ShotEvidence& other) {
      return same_shape(shot.shape_by_distance, other.shape_by_distance) ||
             same_shape(shot.shape_by_time, other.shape_by_time);
    };
    tally.repeated += std::ranges::count_if(shots, is_alike) >= many ? 1 : 0;
  }
  return tally;
}

}  // namespace cuelock::analysis
