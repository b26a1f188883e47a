#pragma once

#include <cstdint>
#include <optional>
#include <string>

// Times and zones as they are typed. A bad one throws InputError.
namespace cuelock::cli {

/// The IANA name that `--zone` stands for: itself, or for "local" this machine's.
std::string zone_argument(const std::string& text);

/// The Unix time of "2027-01-31T18:30", by the offset that follows it, or else in the zone, or else in UTC. It says
/// what that is by the reader's own clocks.
std::int64_t time_argument(const std::string& flag, const std::string& text, const std::optional<std::string>& zone);

}  // namespace cuelock::cli
