#pragma once

#include <array>
#include <cstdint>

#include "sim/bot/bot.hpp"
#include "sim/match/record.hpp"

namespace cuelock::record {

/// Two bots play an unranked match offline. The keys are throwaway ones that come from the seed, as does all else, so
/// the same arguments give the same replay.
Replay selfplay(const MatchState& start, const Character& first, const Character& second, std::uint64_t seed,
                Effort effort = Effort::full, const std::optional<TableStyle>& style = std::nullopt);

}  // namespace cuelock::record
