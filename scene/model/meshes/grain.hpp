#pragma once

#include <cstdint>
#include <vector>

namespace cuelock::scene {

constexpr int grain_size = 512;

/// A square RGBA picture that tiles. Red is the cloth's weave and green is the wood's grain, each about 128.
std::vector<std::uint8_t> grain_pixels();

}  // namespace cuelock::scene
