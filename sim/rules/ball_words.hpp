#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sim/rules/situation.hpp"
#include "sim/rules/text_template.hpp"

namespace cuelock {

/// A ball in a sentence: "the cue ball", "the 3", "a red" for red7, "the blue".
std::string ball_phrase(std::string_view name, const Catalogue& catalogue = english());

/// "the blue", or "2 reds and the pink". `names` are those of all the game's balls.
std::string list_balls(std::span<const std::string> names, const BallSet& balls,
                       const Catalogue& catalogue = english());

}  // namespace cuelock
