#pragma once

#include <variant>

#include "sim/bot/shot_search.hpp"

namespace cuelock {

/// The most simulations that a style runs for one decision under that effort.
int simulations_for(const Style& style, Effort effort, const Table& table);

/// A choice to make or, if none is due or worth making, a shot. With the ball in hand, its setup has the place.
using BotDecision = std::variant<Choice, ChosenShot>;

/// For a state that awaits a player.
BotDecision decide(const MatchState& state, const Style& style, Budget& budget, Random& random);

/// The action that puts the ball in hand where a shot needs it.
Action placing_action(const ChosenShot& shot);
/// The action that plays that shot with this strike, with the cue raised if it must be.
Action shooting_action(const ChosenShot& shot, const Strike& strike);

}  // namespace cuelock
