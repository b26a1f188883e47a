#pragma once

#include "analysis/coach/match_log.hpp"
#include "analysis/coach/report.hpp"
#include "sim/rules/finding_words.hpp"

namespace cuelock::analysis {

/// A report, with all that is needed to tell and draw it.
struct CoachedMatch {
  MatchLog log;
  CoachReport report;
  PlayerNames names;
  TableLook look;

  /// Null if that action is no shot, or is a lag.
  const CoachedShot* shot_at(std::size_t action) const {
    const auto found = std::ranges::find(report.shots, static_cast<int>(action), &CoachedShot::action);
    return found != report.shots.end() ? &*found : nullptr;
  }
  const MatchState& chosen_in(const CoachedShot& shot) const { return log.actions.at(shot.decided_at).before; }
  /// Where the better shot is played from, which is after any placing.
  MatchState better_start(const CoachedShot& shot, const ShotJudgement& judgement) const {
    if (judgement.better_actions.size() < 2) return chosen_in(shot);
    const auto placed = apply(chosen_in(shot), judgement.better_actions.front());
    return placed ? placed->state : chosen_in(shot);
  }
};

}  // namespace cuelock::analysis
