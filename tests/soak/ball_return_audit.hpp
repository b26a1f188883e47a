#pragma once

#include <optional>
#include <string>

#include "sim/ball_return/potted_balls.hpp"
#include "sim/math/random.hpp"

namespace cuelock::test {

struct HardPot {
  bool potted = false;
  std::optional<std::string> fault;
  double seconds = 0;  ///< From the pot until all is still.
};

/// Drives a ball at a pocket at 3 to 12 m/s with any spin, and follows it onto what is already `potted_balls`, to which
/// it is added. Looks for a ball that passes through the pocket's wall, comes back up, leaves its net or the tray, or
/// does not settle.
HardPot hard_pot(const Table& table, std::size_t pocket, PottedBalls& potted_balls, Random& random);

}  // namespace cuelock::test
