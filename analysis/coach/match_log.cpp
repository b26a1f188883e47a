#include "analysis/coach/match_log.hpp"

#include <utility>

#include "sim/input_error.hpp"
#include "sim/stroke/packed_trace.hpp"

namespace cuelock::analysis {

MatchLog log_of(const Review& review) {
  const auto start = start_under_todays_revisions(review.replay().header);
  if (!start) throw InputError("the coach cannot follow this match: " + start.error());
  MatchLog log{.end = *start};
  Snapshot recorded;
  for (const Entry& entry : review.replay().actions) {
    advance(recorded, entry.outcome);
    auto next = carry_over(*start, recorded);
    if (!next) {
      throw InputError("the coach cannot follow this match from action " + std::to_string(entry.seq) + ": " +
                       next.error());
    }
    log.actions.push_back(
        {std::exchange(log.end, *std::move(next)), entry.action, trace_of(review.replay(), entry.seq)});
  }
  return log;
}

std::optional<Seat> frame_winner(const RulesState& before, const RulesState& after) {
  // The frames start again with each set.
  const auto score = before.sets != after.sets ? &RulesState::sets : &RulesState::frames;
  for (const Seat seat : {0, 1}) {
    if ((after.*score)[seat] > (before.*score)[seat]) return seat;
  }
  return std::nullopt;
}

}  // namespace cuelock::analysis
