#pragma once

#include <cstddef>
#include <string>

namespace cuelock::loadtest {

/// The load to put on a server.
struct Plan {
  std::string game = "8-ball";
  int matches = 100;
  double pace_s = 10;  ///< From one shot of a match to the next. With 0, each is played as soon as it can be.
  double duration_s = 60;
  bool poses = false;  ///< Every player also sends 20 poses a second.

  std::size_t players() const { return std::size_t{2} * matches; }
};

}  // namespace cuelock::loadtest
