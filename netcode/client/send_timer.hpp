#pragma once

#include <algorithm>
#include <cstdint>

namespace cuelock::netcode {

/// How long a client waits for an answer before it asks again.
constexpr std::int64_t retry_interval_ms = 10'000;
/// From one page's arrival to the request for the next. A server allows 20 pages a second.
constexpr std::int64_t page_interval_ms = 100;

/// When a message may next be sent. A new timer allows it at once.
class SendTimer {
 public:
  /// True if the time has come, and then not again for `interval_ms`.
  bool fire(std::int64_t now_ms, std::int64_t interval_ms = retry_interval_ms) {
    if (now_ms < due_ms_) return false;
    due_ms_ = now_ms + interval_ms;
    return true;
  }

  void set(std::int64_t due_ms) { due_ms_ = due_ms; }
  void set_no_later_than(std::int64_t due_ms) { due_ms_ = std::min(due_ms_, due_ms); }

 private:
  std::int64_t due_ms_ = 0;
};

}  // namespace cuelock::netcode
