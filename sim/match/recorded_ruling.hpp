#pragma once

#include "sim/match/record.hpp"

namespace cuelock {

/// The entry's ruling with its findings, which a record leaves out. They come from applying the action to `before`
/// again, which for a shot means simulating it. If that does not give the recorded hash and ruling, as under another
/// revision, the ruling has none.
Ruling with_findings(const MatchState& before, const Entry& entry);

/// The same for a shot that has already been simulated from `before`, with the balls in the order of `balls_in_play`.
Ruling with_findings(const MatchState& before, const Entry& entry, const Timeline& timeline);

}  // namespace cuelock
