#include "os/background_loop.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace cuelock::os {

struct BackgroundLoop::Runner {
  std::jthread thread;
};

BackgroundLoop::BackgroundLoop(Turn turn) : runner_(std::make_unique<Runner>()) {
  runner_->thread = std::jthread([turn = std::move(turn)](const std::stop_token& stop) {
    while (!stop.stop_requested() && turn(stop)) {
    }
  });
}

BackgroundLoop::~BackgroundLoop() = default;

void BackgroundLoop::request_stop() {
  runner_->thread.request_stop();
}

void idle_until(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
}

}  // namespace cuelock::os
