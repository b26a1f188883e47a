#pragma once

#include "matchserver/app/config.hpp"

namespace cuelock::matchserver {

/// Reads every file that the configuration names, changes none, and says what would be served. Throws InputError.
std::string check(const Config& config);

/// Joins the service to its sockets, clock and database, and serves until SIGINT, SIGTERM or the end of a drain. Throws
/// InputError if it cannot start, and any other exception if the database cannot be written.
void serve(const Config& config);

}  // namespace cuelock::matchserver
