#pragma once

#include <optional>

#include "sim/match/apply.hpp"

namespace cuelock::analysis {

/// A try at potting a ball straight into a pocket.
struct PotAttempt {
  double distance = 0;  ///< m, to the ball and on to the pocket.
  double cut_deg = 0;
  bool dropped = false;
};

/// The pot that a shot was played for, as far as its call and its line show. Empty for a safety, a bank, a kick or a
/// combination.
std::optional<PotAttempt> pot_attempt(const MatchState& before, const act::Shoot& shoot, const ShotFacts& facts);

}  // namespace cuelock::analysis
