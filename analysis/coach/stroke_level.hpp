#pragma once

#include <array>

#include "analysis/fairplay/window.hpp"
#include "sim/bot/style.hpp"

namespace cuelock::analysis {

// A player's level says how well they deliver the cue. The novice's is 0, and each whole step halves the error of
// direction, which puts the champion's at 4.3.

double level_of(const Errors& errors);

/// All the errors of a player of that level, from those of the bots on each side of it.
Errors errors_at(double level);

/// The strokes that such a player can be asked to play: a beginner is given no side, jump or massé.
Style style_at(double level);

/// What some shots say about their player's level, from how far each went from the middle of its window.
class LevelEvidence {
 public:
  LevelEvidence() = default;
  /// Of one shot, on a ball of that radius.
  LevelEvidence(const AimWindow& window, double radius);

  LevelEvidence& operator+=(const LevelEvidence& other);
  LevelEvidence& operator-=(const LevelEvidence& other);

  /// The expected level. With no shots it is about a club player's.
  double level() const;

 private:
  static constexpr double lowest_level = -1.5;
  static constexpr double level_step = 0.25;

  static double level_at(std::size_t index) { return lowest_level + level_step * static_cast<double>(index); }

  std::array<double, 25> log_likelihoods_{};
};

}  // namespace cuelock::analysis
