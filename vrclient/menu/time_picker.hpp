#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "vrclient/menu/page.hpp"

namespace cuelock::vrclient::pages {

/// The quarter hours from which a player picks one.
struct TimeChoices {
  std::int64_t first_ms = 0;
  std::int64_t last_ms = 0;

  /// The first seven in the evening that is at least a day after `now_ms`, or the nearest to it.
  std::int64_t suggestion(std::int64_t now_ms) const;
};

/// Those from `from_ms` on, and before `until_ms`. Empty if there is none.
std::optional<TimeChoices> quarter_hours(std::int64_t from_ms, std::int64_t until_ms);

/// Rows that step the day, the hour and the minutes of `at_ms`, by the player's own clocks.
std::vector<Row> time_rows(const TimeChoices& choices, std::int64_t at_ms,
                           const std::function<void(std::int64_t)>& pick);

}  // namespace cuelock::vrclient::pages
