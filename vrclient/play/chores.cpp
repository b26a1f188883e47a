#include "vrclient/play/chores.hpp"

namespace cuelock::vrclient {

Chores::Chores() : thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Chores::push(std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  wake_.notify_one();
}

void Chores::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
    const std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
    lock.lock();
  }
}

}  // namespace cuelock::vrclient
