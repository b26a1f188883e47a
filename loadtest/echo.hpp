#pragma once

#include "loadtest/measurement.hpp"

namespace cuelock::loadtest {

/// What the transport alone can do on this machine: the server's listener on a thread of its own sends back whatever it
/// gets, and each connection keeps one message of a shot's size on its way.
Measurement measure_echo(std::size_t connections, double duration_s);

}  // namespace cuelock::loadtest
