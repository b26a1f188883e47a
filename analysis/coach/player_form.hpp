#pragma once

namespace cuelock::analysis {

/// How well a player is playing.
struct PlayerForm {
  double level = 0;  ///< See stroke_level.hpp.
  int shots = 0;     ///< All but the breaks.
  int scores = 0;    ///< The shots that potted or scored.
};

}  // namespace cuelock::analysis
