#pragma once

#include <array>
#include <optional>
#include <vector>

#include "scene/model/meshes/mesh.hpp"
#include "scene/model/moment.hpp"
#include "sim/rules/game_info.hpp"

namespace cuelock::scene {

/// Where to draw the copies of the ball's, the skittle's and the shadow's meshes.
struct BodyPlacements {
  std::vector<Placement> balls;
  std::vector<Placement> skittles;
  std::vector<Placement> shadows;

  /// With a family of games, the balls carry its marks. It allocates nothing once the lists have room.
  void place(const Moment& moment, const SkittlesSpec& spec, std::optional<Family> marked);
};

/// A placement as a shader reads it: the three rows of its matrix, its colour and its design.
using Instance = std::array<std::array<float, 4>, 5>;
Instance instance_of(const Placement& placement);

}  // namespace cuelock::scene
