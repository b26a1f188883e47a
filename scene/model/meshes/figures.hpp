#pragma once

#include "scene/model/meshes/outline.hpp"

namespace cuelock::scene {

/// The pen strokes of a digit, in a box that is 1 wide and 2 high, with y upwards.
std::vector<Outline> figure(char digit);

}  // namespace cuelock::scene
