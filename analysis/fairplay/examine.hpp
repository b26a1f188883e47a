#pragma once

#include <array>
#include <stop_token>
#include <vector>

#include "sim/league/shot_evidence.hpp"

namespace cuelock::analysis {

/// The evidence of each player's shots, by seat, in the order of play. The same record always gives the same evidence.
/// It leaves out lags, breaks, and shots that were played under other revisions than today's. Once `stop` is requested
/// it returns what it has, which should not be kept.
std::array<std::vector<ShotEvidence>, 2> examine(const Replay& replay, const std::stop_token& stop = {});

}  // namespace cuelock::analysis
