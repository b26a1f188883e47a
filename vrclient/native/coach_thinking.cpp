#include "vrclient/coach/coach_thinking.hpp"

#include "analysis/coach/coach.hpp"
#include "analysis/coach/on_threads.hpp"

namespace cuelock::vrclient {

std::future<analysis::CoachReport> search_for_coaching(os::WorkerPool& worker, const analysis::MatchLog& log,
                                                       const std::stop_token& stop) {
  // One thread, so that a headset's frames keep a core to themselves.
  return worker.submit([log, stop] {
    return analysis::coach_match(log, analysis::on_threads({.stop = stop, .threads = 1}))
        .value_or(analysis::CoachReport());
  });
}

}  // namespace cuelock::vrclient
