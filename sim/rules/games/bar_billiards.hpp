#pragma once

#include "sim/rules/situation.hpp"

namespace cuelock {

bool bar_is_down(const RulesState& rules);
/// The balls that have been potted since the bar dropped. Any other ball that is off the table is in hand or in the
/// tray.
BallSet behind_bar(const RulesState& rules);

}  // namespace cuelock
