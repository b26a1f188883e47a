#pragma once

#include <array>
#include <string>
#include <vector>

#include "sim/league/tournament.hpp"

namespace cuelock::analysis {

/// What a fixture needs on paper, where nothing fills itself in.
struct FixtureOrigin {
  int number = 0;  ///< From 1, over the fixtures that the trees show. Zero for any other.
  /// For a side that has no player yet: "Winner of 5", "Loser of 12", "Group A, place 2", "Bye". It may be empty.
  std::array<std::string, 2> sides;
};

/// One for each fixture.
std::vector<FixtureOrigin> draw_origins(const Tournament& tournament);

}  // namespace cuelock::analysis
