#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "wording/action_words.hpp"
#include "wording/match_words.hpp"

// A match's flags, rulings and other notes, for a spectator who knows neither keys nor the numbers of actions.
namespace cuelock::wording {

/// "shot 4", for an action's `seq`.
using ActionNamer = std::function<std::string(std::int64_t seq)>;

/// What happened, and then any reason that was given. `answered` are the flags that a ruling settles.
Fact spectators_note_words(const MatchContext& match, const Note& note, std::span<const Note> answered,
                           const ActionNamer& name_of);

}  // namespace cuelock::wording
