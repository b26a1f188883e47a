#include "os/worker_pool.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <sys/resource.h>
#include <unistd.h>

namespace cuelock::os {

struct WorkerPool::Threads {
  explicit Threads(std::size_t count) : pool(count) {}
  boost::asio::thread_pool pool;
};

WorkerPool::WorkerPool(unsigned threads, Leftovers leftovers)
    : size_(threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency())),
      leftovers_(leftovers),
      threads_(std::make_unique<Threads>(size_)) {}

WorkerPool::~WorkerPool() {
  if (leftovers_ == Leftovers::dropped) threads_->pool.stop();
  threads_->pool.join();
}

void WorkerPool::enqueue(std::packaged_task<void()> task) {
  // Wrapped, because Asio takes a bare packaged_task for a completion token, and would ask it for its future.
  boost::asio::post(threads_->pool, [task = std::move(task)]() mutable { task(); });
}

void lower_this_threads_priority() {
  constexpr int niceness = 10;
  static_cast<void>(setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness));
}

}  // namespace cuelock::os
