#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// A zone is named as in the IANA database: "Europe/London". Times are Unix times.
namespace cuelock::os {

bool is_time_zone(const std::string& zone);
/// The one that this machine, or the TZ variable, is set to.
std::string local_time_zone();

/// The same time of day by that zone's clocks, so many days later. An empty zone is UTC.
std::int64_t days_later(std::int64_t time_ms, int days, const std::string& zone);

/// When that zone's clocks show what UTC's show at `wall_ms`, earliest first. There is no such time in the hour that
/// they skip in spring, and there are two in the hour that they repeat in autumn.
std::vector<std::int64_t> times_showing(std::int64_t wall_ms, const std::string& zone);

/// The Unix time in milliseconds at which a day such as 2027-01-31 starts in UTC.
std::optional<std::int64_t> read_day(const std::string& text);

/// In the reader's own zone: "Tue 5 Jan 2027, 19:00 GMT".
std::string local_time_text(std::int64_t time_ms);

}  // namespace cuelock::os
