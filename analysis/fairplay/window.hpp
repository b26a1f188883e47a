#pragma once

#include <optional>

#include "sim/match/action.hpp"
#include "sim/match/state.hpp"

namespace cuelock::analysis {

/// The standard deviation of the ball's line when a top professional plays a plain stroke.
constexpr double professional_deg = 0.033;

/// A window is near a shot that is at most this many margins from its middle. The search finds every such window.
constexpr double near_margins = 7;

/// No window is followed further than this to one side, and no miss is further from one.
constexpr double widest_turn_deg = 2.7;

/// A narrower window counts as this, since the search could step over it.
constexpr double least_margin_deg = 0.002;

/// A range of directions in which a stroke keeps the table or wins the frame. A hard or awkward stroke is less
/// accurate, so the angles are scaled down to those of a plain stroke that is as difficult.
struct AimWindow {
  double margin_deg = 0;  ///< Half its width.
  double offset_deg = 0;  ///< From its middle to the shot as it was played. Never negative.
  double luck = 0;        ///< The share of the near directions outside it that are made too.
  double turn_deg = 0;    ///< What to add to the shot's direction to reach the middle. It alone is not scaled.
};

/// The window that holds a legal shot, if it was `made`, or else one that is near it. Made and missed shots are
/// measured alike, so a fluke is set against the near misses that a hand makes with it.
std::optional<AimWindow> aim_window(const MatchState& state, const act::Shoot& shoot, bool made);

/// That a top professional who aims at the window's middle makes the shot.
double professionals_chance(const AimWindow& window);

}  // namespace cuelock::analysis
