#pragma once

#include "analysis/coach/survey.hpp"

namespace cuelock::test {

struct SurveyedGame {
  const Game* game = nullptr;
  std::vector<analysis::MatchSurvey> matches;
};

/// In the order of `games`. Those that score in one way are first fitted together, and each is then drawn towards that.
std::vector<analysis::ChanceWeights> fit_chances(std::span<const SurveyedGame> games);

}  // namespace cuelock::test
