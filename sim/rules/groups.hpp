#pragma once

#include <array>

#include "sim/rules/game.hpp"

// The games of two groups and a black.
namespace cuelock {

constexpr BallId eight = 8;
constexpr BallSet low_group{0x00fe};  ///< The solids, or the reds.
constexpr BallSet high_group{0xfe00};

/// The shooter's balls that are still up. On an open table, both groups.
BallSet group_left(const Situation& now);

/// True also on an open table from which a whole group has gone: the shooter may claim that group.
bool may_play_eight(const Situation& now);

/// The shooter's group, and the black if it may be played.
BallSet group_balls_on(const Situation& now);

/// The terms for the low group and the high.
using GroupTerms = std::array<Term, 2>;

/// Gives the shooter the group of these balls, and adds that to the ruling.
void take_group(RulesState& rules, const BallSet& balls, const GroupTerms& terms, Ruling& ruling);

FrameStatus group_status(const Situation& now, const GroupTerms& terms);

}  // namespace cuelock
