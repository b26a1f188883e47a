#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <type_traits>
#include <utility>

#include "os/worker_pool.hpp"

namespace cuelock::os {

struct BatchOptions {
  unsigned threads = 0;                 ///< 0 means one for each core.
  std::size_t pending_per_thread = 64;  ///< Bounds the items and results that are held at once.
  /// Whether `next` would return without waiting. If not, pending results are handed over first, so that a program
  /// can send one item down a pipe and wait for its answer.
  std::function<bool()> input_ready = [] { return true; };
};

/// Does what `while (auto item = next()) take(work(*item));` does, with `work` on many threads.
///
/// `next` returns a std::optional. It and `take` run on the calling thread, and results come in the order of their
/// items. An exception from any of the three reaches the caller after every earlier result has been taken.
template <class Next, class Work, class Take>
void ordered_map(Next next, const Work& work, Take take, const BatchOptions& options = {}) {
  using Item = typename std::invoke_result_t<Next&>::value_type;
  std::deque<std::future<std::invoke_result_t<const Work&, Item&>>> pending;
  WorkerPool pool(options.threads);
  const auto take_until = [&](std::size_t left) {
    for (; pending.size() > left; pending.pop_front()) take(pending.front().get());
  };
  const auto read = [&] {
    try {
      return next();
    } catch (...) {
      take_until(0);
      throw;
    }
  };
  const std::size_t most = options.pending_per_thread * pool.size();
  while (auto item = read()) {
    pending.push_back(pool.submit([&work, held = std::move(*item)]() mutable { return work(held); }));
    if (pending.size() >= most) take_until(most / 2);
    if (!options.input_ready()) take_until(0);
  }
  take_until(0);
}

}  // namespace cuelock::os
