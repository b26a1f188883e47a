#pragma once

#include <vector>

#include "sim/league/shot_evidence.hpp"

namespace cuelock::test {

/// Missed shots of a player who declared VR and sent no trace. Enough of them are suspect, and a few are not.
inline std::vector<ShotEvidence> untraced_shots(MatchId match, int count) {
  std::vector<ShotEvidence> shots;
  shots.reserve(static_cast<std::size_t>(count));
  for (int seq = 0; seq < count; ++seq)
    shots.push_back({.match = match, .seq = seq, .chance = 0.5, .thought_ms = 5000, .trace_due = true});
  return shots;
}

}  // namespace cuelock::test
