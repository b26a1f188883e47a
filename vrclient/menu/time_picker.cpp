#include "vrclient/menu/time_picker.hpp"

#include <algorithm>

#include <fmt/chrono.h>

#include "os/time_zones.hpp"
#include "vrclient/session/wall_clock.hpp"

namespace cuelock::vrclient::pages {
namespace {

/// Every zone is a whole number of these from UTC.
constexpr std::int64_t quarter_ms = 15 * minute_ms;

std::tm local_clock(std::int64_t unix_ms) {
  return fmt::localtime(static_cast<std::time_t>(unix_ms / 1000));
}

std::int64_t next_quarter(std::int64_t unix_ms) {
  return (unix_ms + quarter_ms - 1) / quarter_ms * quarter_ms;
}

}  // namespace

std::int64_t TimeChoices::suggestion(std::int64_t now_ms) const {
  constexpr int evening = 19;
  std::int64_t at_ms = std::clamp(next_quarter(now_ms + day_ms), first_ms, last_ms);
  while (at_ms < last_ms && (local_clock(at_ms).tm_hour != evening || local_clock(at_ms).tm_min != 0))
    at_ms += quarter_ms;
  return at_ms;
}

std::optional<TimeChoices> quarter_hours(std::int64_t from_ms, std::int64_t until_ms) {
  const TimeChoices choices{next_quarter(from_ms), next_quarter(until_ms) - quarter_ms};
  return choices.first_ms <= choices.last_ms ? std::optional(choices) : std::nullopt;
}

std::vector<Row> time_rows(const TimeChoices& choices, std::int64_t at_ms,
                           const std::function<void(std::int64_t)>& pick) {
  const auto move_to = [choices, pick](std::int64_t to_ms) {
    pick(std::clamp(to_ms, choices.first_ms, choices.last_ms));
  };
  const std::tm clock = local_clock(at_ms);
  return {stepper("Day", fmt::format("{:%a} {} {:%b}", clock, clock.tm_mday, clock),
                  [=](int step) { move_to(os::days_later(at_ms, step, os::local_time_zone())); }),
          stepper("Hour", fmt::format("{:02} h", clock.tm_hour), [=](int step) { move_to(at_ms + step * hour_ms); }),
          stepper("Minutes", fmt::format("{:02} min", clock.tm_min),
                  [=](int step) { move_to(at_ms + step * quarter_ms); })};
}

}  // namespace cuelock::vrclient::pages
