#pragma once

#include <future>
#include <stop_token>

#include "analysis/coach/match_log.hpp"
#include "analysis/coach/report.hpp"
#include "os/worker_pool.hpp"

namespace cuelock::vrclient {

/// Away from the frames, as `search_for_advice` is. After a stop its answer is of no use.
std::future<analysis::CoachReport> search_for_coaching(os::WorkerPool& worker, const analysis::MatchLog& log,
                                                       const std::stop_token& stop);

}  // namespace cuelock::vrclient
