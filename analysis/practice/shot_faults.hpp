#pragma once

#include "analysis/practice/task.hpp"

// What was wrong with a stroke, as a sentence for the player; or nothing.
namespace cuelock::analysis {

/// The fouls of any drill or challenge. `on` are the balls that may be hit first.
std::optional<std::string> practice_foul(const MatchState& before, const ShotFacts& facts, const BallSet& on);

std::optional<std::string> goal_fault(const MatchState& before, const ShotFacts& facts, const ShotGoal& goal);

}  // namespace cuelock::analysis
