#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

namespace cuelock::vrclient {

/// A thread for whatever would hold up a frame. It works in order, and finishes everything before it is destroyed.
class Chores {
 public:
  Chores();

  /// The future holds whatever the job throws, and may be dropped without waiting.
  template <class Job>
  auto add(Job job) {
    auto task = std::make_shared<std::packaged_task<decltype(job())()>>(std::move(job));
    auto result = task->get_future();
    push([task] { (*task)(); });
    return result;
  }

 private:
  void push(std::function<void()> job);
  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::function<void()>> jobs_;
  std::jthread thread_;
};

template <class Value>
bool is_ready(const std::future<Value>& result) {
  return result.valid() && result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace cuelock::vrclient
