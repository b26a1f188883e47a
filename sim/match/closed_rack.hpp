#pragma once

#include "sim/match/action.hpp"
#include "sim/match/state.hpp"

// A match that hides its racks shows each one closed up. Its balls get their gaps with the next shot, from a seed that
// the server adds to that shot. docs/reference/hidden-rack.md says how the seed is made.
namespace cuelock {

/// Whether the server adds `gaps` to this action. Its player then cannot know what will come of it.
inline bool breaks_closed_rack(const RulesState& before, const Action& action) {
  return before.closed_rack != 0 && action.is<act::Shoot>();
}

/// The position from which that action is simulated: `shown`, with its rack opened if the action has `gaps`.
Situation with_gaps(const Table& table, Situation shown, const Action& action);

}  // namespace cuelock
