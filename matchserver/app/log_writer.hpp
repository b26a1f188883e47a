#pragma once

#include "matchserver/log_events.hpp"
#include "matchserver/now.hpp"

namespace cuelock::matchserver {

/// Writes the event's line, if it has one, to standard error as JSON. No value can break out of its line or string.
void write_log(const LogEvent& logged);

Now time_now();

}  // namespace cuelock::matchserver
