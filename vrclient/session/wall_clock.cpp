#include "vrclient/session/wall_clock.hpp"

#include <chrono>
#include <map>

#include "os/time_zones.hpp"

namespace cuelock::vrclient {

std::int64_t unix_now_ms() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

std::string time_words(std::int64_t unix_ms) {
  constexpr std::size_t most_kept = 256;
  thread_local std::map<std::int64_t, std::string> by_minute;
  if (by_minute.size() > most_kept) by_minute.clear();
  std::string& words = by_minute[unix_ms / minute_ms];
  if (words.empty()) words = os::local_time_text(unix_ms);
  return words;
}

}  // namespace cuelock::vrclient
