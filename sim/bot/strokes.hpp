#pragma once

#include "sim/bot/routes.hpp"
#include "sim/bot/style.hpp"

// The strokes that a search draws at random, within a player's preferences.
namespace cuelock {

/// A speed and spin for a route. It has no direction yet.
Strike stroke_for(const Route& route, const ShotPreferences& preferences, Random& random);

/// At a ball on, thick or thin, or else, with odds of `anywhere`, in any direction. Safeties, escapes and caroms off
/// several cushions are found among these, as is whatever scores in a game that geometry knows nothing of.
Strike free_stroke(const ShotSetup& setup, const ShotPreferences& preferences, double anywhere, Random& random);

/// At the front of the rack, flat out or with some control; or, if it may be hit, at half of the ball behind.
Strike breaking_stroke(const ShotSetup& setup, const ShotPreferences& preferences, Random& random);

Strike lagging_stroke(const ShotSetup& setup, Random& random);

/// One that is near another. `size` is about 1.
Strike varied(Strike strike, const ShotPreferences& preferences, double size, Random& random);

}  // namespace cuelock
