#pragma once

#include "sim/bot/bot.hpp"
#include "vrclient/play/chores.hpp"

namespace cuelock::vrclient {

/// A bot's search, on the chores' thread. It is cancelled as soon as its answer is no longer wanted.
template <class Answer>
class Search {
 public:
  Search() = default;
  ~Search() { cancel(); }
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  /// `job` takes a `Cancelled`.
  template <class Job>
  void start(Chores& chores, const Job& job) {
    cancel();
    stop_ = std::stop_source();
    answer_ = chores.add([job, stop = stop_.get_token()] { return job([&stop] { return stop.stop_requested(); }); });
  }

  void cancel() {
    stop_.request_stop();
    answer_ = {};
  }

  bool started() const { return answer_.valid(); }
  bool done() const { return is_ready(answer_); }
  Answer take() { return answer_.get(); }

 private:
  std::stop_source stop_;
  std::future<Answer> answer_;
};

}  // namespace cuelock::vrclient
