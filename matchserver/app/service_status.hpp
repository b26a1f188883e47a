#pragma once

#include <cstdint>
#include <optional>

namespace cuelock::matchserver {

struct ServiceStatus {
  std::int64_t live_matches = 0;
  std::int64_t players = 0;
  std::int64_t queued = 0;
  std::int64_t spectators = 0;
  /// While it is set no match starts, and the server should stop once none is live or at this Unix time.
  std::optional<std::int64_t> drain_ends_ms;
};

}  // namespace cuelock::matchserver
