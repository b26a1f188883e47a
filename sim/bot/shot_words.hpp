#pragma once

#include <optional>
#include <string>

#include "sim/match/apply.hpp"

namespace cuelock {

/// What a shot does, as an instruction with no full stop: "Bank the 3 into the side, with draw". `state` is the one
/// before it, and `meant` the pot that it is played for, if it is known.
std::string shot_words(const MatchState& state, const Strike& strike, const ShotFacts& facts, const Ruling& ruling,
                       const std::optional<Pot>& meant, const Catalogue& catalogue = english());

/// "follow and right side", or nothing for a hit near the centre of the ball.
std::string spin_words(const Strike& strike, const Catalogue& catalogue);

}  // namespace cuelock
