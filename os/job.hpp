#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>

#include "os/batch.hpp"

namespace cuelock::os {

/// How a caller follows and cancels long work. Work that is cancelled returns nothing.
struct Job {
  std::stop_token stop;
  /// With the share that is done, from 0 to 1, on the thread that started the work.
  std::function<void(double)> progress = [](double /*share*/) {};
  unsigned threads = 0;  ///< 0 means one for each core.

  /// For a stage that takes the progress from `from` to `to`.
  Job stage(double from, double to) const {
    return {stop, [whole = progress, from, to](double share) { whole(from + share * (to - from)); }, threads};
  }
};

/// Calls `take(work(index))` for each index below `count`, in order, with `work` on many threads. False if cancelled.
template <class Work, class Take>
bool for_each_index(std::size_t count, const Job& job, const Work& work, Take take) {
  using Done = std::optional<std::invoke_result_t<const Work&, std::size_t>>;
  std::size_t started = 0;
  std::size_t taken = 0;
  ordered_map([&] { return started < count && !job.stop.stop_requested() ? std::optional(started++) : std::nullopt; },
              [&](std::size_t index) { return job.stop.stop_requested() ? Done() : Done(work(index)); },
              [&](Done done) {
                if (!done) return;
                take(std::move(*done));
                job.progress(static_cast<double>(++taken) / static_cast<double>(count));
              },
              {.threads = job.threads});
  return !job.stop.stop_requested();
}

}  // namespace cuelock::os
