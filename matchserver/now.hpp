#pragma once

#include <cstdint>

namespace cuelock::matchserver {

constexpr std::int64_t day_ms = 86'400'000;

/// The current time. The server's logic is given it, and never reads a clock.
struct Now {
  std::int64_t steady_ms = 0;  ///< For shot clocks and timeouts.
  std::int64_t unix_ms = 0;    ///< For records.
};

}  // namespace cuelock::matchserver
