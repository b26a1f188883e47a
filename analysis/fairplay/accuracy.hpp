#pragma once

#include <span>

#include "sim/league/shot_evidence.hpp"

namespace cuelock::analysis {

/// What a player's windows say of their error. docs/internals/fair-play.md gives the model.
struct Accuracy {
  int windows = 0;  ///< The shots that had one. With none, the rest means nothing.
  /// The natural logarithm of the odds on a program for some or all shots, against the person who fits best.
  double log_odds = 0;
  double error_deg = 0;  ///< The most likely, if every shot is by one hand, however good.
  // The most likely explanation with a program.
  double helped_share = 0;
  double unhelped_error_deg = 0;
};

Accuracy accuracy_of(std::span<const ShotEvidence> shots);

/// That a hand with that error makes a shot of that margin, given that it comes near.
double near_chance(double margin_deg, double error_deg);

}  // namespace cuelock::analysis
