#pragma once

#include <span>

#include "analysis/charts/chart.hpp"
#include "sim/league/shot_evidence.hpp"

namespace cuelock::analysis {

/// The share of shots made against their margin, beside a top professional's and that of a hand with `error_deg`.
Chart margins_chart(std::span<const ShotEvidence> shots, double error_deg);

/// How the odds on a program grew, beside those that make a player suspect.
Chart odds_chart(std::span<const ShotEvidence> shots, double suspect_odds);

Chart times_chart(std::span<const ShotEvidence> shots);

}  // namespace cuelock::analysis
