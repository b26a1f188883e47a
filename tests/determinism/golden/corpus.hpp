#pragma once

#include <string>
#include <vector>

#include "sim/math/hash.hpp"

namespace cuelock::test {

struct GoldenShot {
  std::string label;  ///< Such as "pool-9ft/jump/3". It seeds the shot, so adding a preset or a kind moves no other.
  StateHash hash;     ///< Covers the cue's clearance, every event with its motion, and the ends.
};

/// Plays seeded shots on every preset: spin, massés, jumps, racks, frozen clusters, jaws, and balls in the air.
std::vector<GoldenShot> play_corpus();

}  // namespace cuelock::test
