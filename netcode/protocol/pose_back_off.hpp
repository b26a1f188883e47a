#pragma once

#include <cstdint>

namespace cuelock::netcode {

/// A server that relays all the poses it can refuses a newcomer's. That player sends none for this long.
constexpr std::int64_t pose_back_off_ms = 30'000;

}  // namespace cuelock::netcode
