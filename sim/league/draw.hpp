#pragma once

#include <cstdint>
#include <vector>

#include "sim/league/tournament.hpp"

namespace cuelock {

/// Brings a started tournament's fixtures into line with its results: it makes the draw, moves players on, gives byes
/// and the walkovers of those who have withdrawn, and calls what can be played. Returns the matches that no longer have
/// a place, because a result that led to them has changed. Their results are set aside, and come back if it changes
/// back.
std::vector<MatchId> redraw(Tournament& tournament);

/// Whether, after `redraw`, there is nothing left to play.
bool is_complete(const Tournament& tournament);

/// All that follows from any change: before the start it fills vacancies from the waiting list, and afterwards it
/// redraws and sees whether the tournament has finished.
void carry_through(Tournament& tournament, std::int64_t now_ms);

/// What has become of a tournament's matches between two states of it. Each list is in order.
struct MatchChanges {
  std::vector<MatchId> voided;   ///< Finished, and no longer in the draw.
  std::vector<MatchId> stopped;  ///< Live, and no longer in the draw.
  std::vector<MatchId> restored;
};
MatchChanges match_changes(const Tournament& before, const Tournament& after);

}  // namespace cuelock
