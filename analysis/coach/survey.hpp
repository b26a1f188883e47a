#pragma once

#include "analysis/coach/for_each.hpp"
#include "analysis/coach/match_log.hpp"
#include "analysis/coach/win_chances.hpp"

namespace cuelock::analysis {

struct SurveyedShot {
  std::size_t action = 0;
  std::size_t decided_at = 0;  ///< The action before which the player chose it, which is before any placing.
  int number = 0;              ///< From 1, with the lags counted.
  std::size_t frame = 0;
  PositionFacts position;  ///< Where it was chosen.
  bool scored = false;
  int points = 0;
  /// From 0 to 1. Empty for a break, and for a shot that today's rules refuse.
  std::optional<double> accuracy;
  /// From the other frames and the earlier shots of this one, so that nothing in it foretells how the frame ends.
  std::array<PlayerForm, 2> forms;
};

/// What is quick to find out about every shot of a match but the lags.
struct MatchSurvey {
  PocketWindows windows;
  std::vector<SurveyedShot> shots;
  std::vector<std::optional<Seat>> frame_winners;  ///< Empty for a frame that was not finished.
  std::array<PlayerForm, 2> forms;                 ///< From the whole match.
};

PocketWindows coach_windows(const Table& table);

/// Empty if it was cancelled.
std::optional<MatchSurvey> survey_match(const MatchLog& log, const ForEachIndex& for_each = one_after_another);

}  // namespace cuelock::analysis
