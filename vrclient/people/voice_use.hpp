#pragma once

#include "sim/match/record.hpp"

namespace cuelock::vrclient {

/// What the sound devices are to do, while both players of a match have voice on.
struct VoiceUse {
  MatchId match = 0;
  bool sends = false;
  bool hears = false;
  bool operator==(const VoiceUse&) const = default;
};

}  // namespace cuelock::vrclient
