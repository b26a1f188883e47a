#pragma once

#include "sim/rules/game.hpp"

// Snooker's balls: their values, which are on, and where they are spotted.
namespace cuelock::snooker_balls {

// After the cue ball come the colours by value, and then the reds.
constexpr BallId yellow = 1;
constexpr BallId pink = 5;
constexpr BallId black = 6;
constexpr BallId first_red = 7;
constexpr BallSet colours{0x7e};
constexpr BallSet reds{~0x7fULL};

// In the rules' memory.
constexpr MemoryKey<bool> colour_due{"colour_due"};  ///< A red has just been potted.
constexpr MemoryKey<bool> free_ball{"free_ball"};    ///< One may be nominated.

std::vector<std::string> names(int red_count);

constexpr int value(BallId ball) {
  return ball >= first_red ? 1 : static_cast<int>(ball) + 1;
}

/// The reds, every colour, or the lowest colour. A free ball is not among them.
BallSet due(const Situation& now);

/// The most that the player at the table can still score.
int remaining(const Situation& now);

/// Whether either player is further behind than the balls can make up.
bool penalty_points_needed(const Situation& now);

/// Whether one of the `obstacles` hides an edge of every ball that is due: in hand, from everywhere in the D.
bool snookered(const Table& table, const Situation& now, const BallSet& obstacles);

/// Whether this ball snookers the cue ball, and no nearer one does.
bool snookered_behind(const Table& table, const Situation& now, BallId ball);

/// Puts back colours that are off the table.
void spot_colours(const Table& table, Places& balls, const BallSet& gone);

}  // namespace cuelock::snooker_balls
