#pragma once

#include "analysis/review/review.hpp"
#include "sim/stroke/trace.hpp"

namespace cuelock::analysis {

struct LoggedAction {
  MatchState before;
  Action action;
  std::optional<StrokeTrace> trace;
};

/// What the coach needs of a match, whether that is in a record or has just been played.
struct MatchLog {
  std::vector<LoggedAction> actions;
  MatchState end;

  const MatchState& after(std::size_t action) const {
    return action + 1 < actions.size() ? actions[action + 1].before : end;
  }
  /// Null unless that action is a shot.
  const act::Shoot* shoot(std::size_t action) const { return std::get_if<act::Shoot>(&actions[action].action.body); }
};

/// Throws InputError if today's rules cannot hold the record's positions.
MatchLog log_of(const Review& review);

/// Who has won a frame between two states of one match, if anyone has.
std::optional<Seat> frame_winner(const RulesState& before, const RulesState& after);

}  // namespace cuelock::analysis
