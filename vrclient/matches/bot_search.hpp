#pragma once

#include <future>
#include <stop_token>

#include "os/worker_pool.hpp"
#include "sim/bot/bot.hpp"

namespace cuelock::vrclient {

/// A bot's search, on a worker thread. It is cancelled as soon as its answer is no longer wanted.
template <class Answer>
class BotSearch {
 public:
  BotSearch() = default;
  ~BotSearch() { cancel(); }
  BotSearch(const BotSearch&) = delete;
  BotSearch& operator=(const BotSearch&) = delete;

  /// `job` takes a `Cancelled`.
  template <class Job>
  void start(os::WorkerPool& worker, const Job& job) {
    start([&](const std::stop_token& stop) {
      return worker.submit([job, stop] { return job([&stop] { return stop.stop_requested(); }); });
    });
  }

  /// `begin` takes a stop token, and returns the future answer.
  template <class Begin>
  void start(const Begin& begin) {
    cancel();
    stop_ = std::stop_source();
    answer_ = begin(stop_.get_token());
  }

  void cancel() {
    stop_.request_stop();
    answer_ = {};
  }

  bool started() const { return answer_.valid(); }
  bool done() const { return os::is_ready(answer_); }
  Answer take() { return answer_.get(); }

 private:
  std::stop_source stop_;
  std::future<Answer> answer_;
};

}  // namespace cuelock::vrclient
