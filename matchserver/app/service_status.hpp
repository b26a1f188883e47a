#pragma once

#include <cstdint>

namespace cuelock::matchserver {

struct ServiceStatus {
  std::int64_t live_matches = 0;
  std::int64_t players = 0;
  std::int64_t queued = 0;
  std::int64_t spectators = 0;
  bool draining = false;  ///< No match will start. Once none is live, the server should stop.
};

}  // namespace cuelock::matchserver
