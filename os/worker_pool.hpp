#pragma once

#include <chrono>
#include <cstddef>
#include <future>
#include <memory>

namespace cuelock::os {

/// The one way to run work in the background: threads that start tasks in the order given.
class WorkerPool {
 public:
  /// What becomes of the tasks that have not begun when the pool is destroyed. It always waits for those that have.
  enum class Leftovers { dropped, finished };

  /// 0 means one thread for each core.
  explicit WorkerPool(unsigned threads, Leftovers leftovers = Leftovers::dropped);
  ~WorkerPool();
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;

  std::size_t size() const { return size_; }

  /// The future gives what `task` returns or throws. It may be dropped without waiting.
  template <class Task>
  auto submit(Task task) {
    std::packaged_task<std::invoke_result_t<Task&>()> packaged(std::move(task));
    auto future = packaged.get_future();
    enqueue(std::packaged_task<void()>(std::move(packaged)));
    return future;
  }

 private:
  struct Threads;  ///< Asio's pool, whose headers are slow to compile.

  void enqueue(std::packaged_task<void()> task);

  std::size_t size_;
  Leftovers leftovers_;
  std::unique_ptr<Threads> threads_;
};

/// On a busy core the thread then gets about a tenth of the time. With less, its reads would hold a database's
/// write-ahead log back. Where a sandbox forbids this, it keeps the usual priority.
void lower_this_threads_priority();

/// Whether `get` would return at once.
template <class Value>
bool is_ready(const std::future<Value>& result) {
  return result.valid() && result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace cuelock::os
