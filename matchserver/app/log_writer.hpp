#pragma once

#include "matchserver/surroundings.hpp"

namespace cuelock::matchserver {

/// One line of JSON, with `time` and `event` first. No value can break out of its line or its string.
std::string log_line(const Happening& event, std::int64_t unix_ms);

/// To standard error.
void write_log(const Happening& event);

Now time_now();

}  // namespace cuelock::matchserver
