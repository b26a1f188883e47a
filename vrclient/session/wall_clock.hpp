#pragma once

#include <cstdint>
#include <string>

namespace cuelock::vrclient {

constexpr std::int64_t minute_ms = 60'000;
constexpr std::int64_t hour_ms = 60 * minute_ms;
constexpr std::int64_t day_ms = 24 * hour_ms;

std::int64_t unix_now_ms();

/// "Tue 5 Jan 2027, 19:00 GMT", in the player's own zone. It is quick enough for a page that is made in each frame.
std::string time_words(std::int64_t unix_ms);

}  // namespace cuelock::vrclient
