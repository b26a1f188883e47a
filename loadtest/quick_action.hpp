#pragma once

#include "sim/match/action.hpp"
#include "sim/match/state.hpp"

namespace cuelock::loadtest {

/// A legal action for the player whose turn it is, chosen with no simulation: the easiest pot by eye, or else a hit on
/// a ball that is on.
Action quick_action(const MatchState& state, Random& random);

}  // namespace cuelock::loadtest
