#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/charts/chart.hpp"
#include "sim/league/shot_evidence.hpp"

namespace cuelock::analysis {

/// Only so many of a player's shots are assessed: the most recent.
constexpr std::size_t assessed_shots = 600;

/// One kind of evidence, in words for a referee.
struct Observation {
  std::string heading;
  std::string words;
  bool against = false;  ///< Whether it speaks against the player.
};

/// Evidence for a referee. It is never a verdict.
struct Assessment {
  bool suspect = false;
  std::vector<Observation> observations;
  std::vector<Chart> charts;
  std::vector<ShotEvidence> narrowest;  ///< A few shots that were made, the narrowest first.
};

/// Of one player's shots, the oldest first.
Assessment assess(std::span<const ShotEvidence> shots);

/// The same as `assess(shots).suspect`, with no words or charts.
bool is_suspect(std::span<const ShotEvidence> shots);

}  // namespace cuelock::analysis
