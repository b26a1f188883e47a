#pragma once

#include <array>

#include "analysis/coach/survey.hpp"

namespace cuelock::test {

/// How often the positions that were given each chance were won. A position counts once for each player.
class ChanceCalibration {
 public:
  struct Band {
    double positions = 0;
    double given = 0;  ///< The sum of their chances.
    double won = 0;
    double variance = 0;  ///< Of `won`, with the positions of one match taken together.
  };

  void add(const analysis::MatchSurvey& match, const analysis::ChanceWeights& weights);
  void add(const ChanceCalibration& other);

  /// The positions that were given within 5 points of ten times `tenth` per cent.
  const Band& band(std::size_t tenth) const { return bands_.at(tenth); }
  int frames() const { return frames_; }
  /// The mean square of the forecasts' errors. To say 50% each time scores 0.25.
  double brier_score() const { return squares_ / positions_; }

 private:
  std::array<Band, 11> bands_{};
  int frames_ = 0;
  double squares_ = 0;
  double positions_ = 0;
};

}  // namespace cuelock::test
