#include "vrclient/coach/coach_thinking.hpp"

#include "analysis/coach/coach.hpp"
#include "analysis/coach/on_threads.hpp"

namespace cuelock::vrclient {

std::future<analysis::CoachReport> search_for_coaching(os::WorkerPool& worker, const analysis::MatchLog& log,
                                                       const std::stop_token& stop) {
  return worker.submit([log, stop] {
    return analysis::coach_match(log, analysis::on_threads({.stop = stop})).value_or(analysis::CoachReport());
  });
}

}  // namespace cuelock::vrclient
