#pragma once

#include "analysis/coach/for_each.hpp"
#include "analysis/coach/match_log.hpp"
#include "analysis/coach/report.hpp"

namespace cuelock::analysis {

/// Goes through a match. The same log gives the same report on every machine, however the work is shared out. It is
/// empty only if `for_each` was cancelled.
std::optional<CoachReport> coach_match(const MatchLog& log, const ForEachIndex& for_each);
/// The same on the calling thread alone.
CoachReport coach_match(const MatchLog& log);

/// Those of that seat's shots that are a slip or worse, the dearest first.
std::vector<const CoachedShot*> faults_of(const CoachReport& report, Seat seat);

}  // namespace cuelock::analysis
