#pragma once

#include <optional>
#include <vector>

#include "sim/match/state.hpp"
#include "sim/physics/strike.hpp"

namespace cuelock::vrclient {

/// The struck ball's path to its first impact.
struct AimPath {
  std::vector<Vec3> path;      ///< Never empty. It ends where the cue ball is at the impact.
  std::optional<BallId> ball;  ///< Empty for a cushion, a pocket or nothing at all.
  Vec2 travel;                 ///< Of that ball, along the line of centres.
  BallId struck = cue_ball;
};

/// With squirt and swerve. The ball must be on the table, and the strike have no fault.
AimPath aim_path(const MatchState& state, BallId struck, const Strike& strike);

/// What anyone watching would take the shooter to mean: the ball on that is aimed at, or sent on by a combination, and
/// the pocket that it heads for. Where a ball alone is nominated, it has no pocket. Empty if nothing may be named.
std::optional<Pot> obvious_call(const MatchState& state, const AimPath& predicted);

}  // namespace cuelock::vrclient
