#pragma once

#include <filesystem>
#include <functional>

#include "sim/match/record.hpp"

namespace cuelock::test {

/// The two sets share no seed. In the second every bot thinks as hard as it can, as it does against a person.
enum class MatchSet { fitting, checking };

/// Gives each match of that set for a game, until they hold `scale` times the usual number of shots. A match is played
/// only if `folder` does not have it yet.
void for_each_bot_match(const Game& game, MatchSet set, double scale, const std::filesystem::path& folder,
                        const std::function<void(Replay)>& take);

}  // namespace cuelock::test
