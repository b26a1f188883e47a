#pragma once

#include "sim/match/apply.hpp"

namespace cuelock::vrclient {

/// Those balls with no rules: the player shoots, or has the cue ball in hand anywhere if it is not among them.
MatchState unrefereed_position(std::shared_ptr<const MatchSetup> setup, Places balls);

struct UnrefereedShot {
  Step step;
  ShotFacts facts;
};

/// Plays it with no fouls and no score. The error says why it cannot be played.
Result<UnrefereedShot, std::string> unrefereed_shot(const MatchState& state, const act::Shoot& shoot);

}  // namespace cuelock::vrclient
