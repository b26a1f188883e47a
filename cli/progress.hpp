#pragma once

#include <string>

#include "os/job.hpp"

namespace cuelock::cli {

/// Prints lines such as "fitting: 40%" to standard error, at most one a second.
os::Job reported_job(const std::string& doing);

}  // namespace cuelock::cli
