#pragma once

#include <span>

#include "sim/league/shot_evidence.hpp"

namespace cuelock::analysis {

/// A trace with less noise than this is little more than a formula, rounded to whole micrometres.
constexpr double least_tracked_roughness_um = 2;

/// What a player's traces say, taken together.
struct TraceTally {
  int due = 0;
  int lacking = 0;  ///< Of those that were due.
  int traced = 0;
  int repeated = 0;  ///< Whose shape many others share.
  int measured = 0;  ///< Long enough to have a roughness.
  int smooth = 0;

  // Each needs enough shots that a few lost uploads, or a few like strokes, cannot make it true.
  bool mostly_lacking() const { return lacking >= 30 && 2 * lacking > due; }
  bool often_repeated() const { return repeated >= 20 && 4 * repeated > traced; }
  bool mostly_smooth() const { return smooth >= 20 && 2 * smooth > measured; }
};

TraceTally tally_traces(std::span<const ShotEvidence> shots);

}  // namespace cuelock::analysis
