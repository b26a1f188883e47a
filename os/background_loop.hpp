#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>

namespace cuelock::os {

/// Calls a function again and again, until that returns false or a stop is requested. It has a thread of its own,
/// except in a browser, where the page gives it its turns. The destructor requests a stop, and waits.
class BackgroundLoop {
 public:
  using Turn = std::function<bool(const std::stop_token&)>;

  explicit BackgroundLoop(Turn turn);
  ~BackgroundLoop();
  BackgroundLoop(const BackgroundLoop&) = delete;
  BackgroundLoop& operator=(const BackgroundLoop&) = delete;

  void request_stop();

 private:
  struct Runner;
  std::unique_ptr<Runner> runner_;
};

/// For a loop with nothing to do. It may return sooner: on a stop, and in a browser always.
void idle_until(std::chrono::steady_clock::time_point time, const std::stop_token& stop);

}  // namespace cuelock::os
