#pragma once

#include <optional>
#include <vector>

#include "sim/league/shot_evidence.hpp"
#include "tests/bench/careers/players.hpp"

namespace cuelock::test {

/// One frame in which that player takes both seats, as a record with no signatures.
Replay simulated_frame(const MatchState& start, Contestant& player, MatchId id, Random& random);

struct Career {
  std::vector<ShotEvidence> shots;
  double helped_share = 0;
  double examining_s = 0;  ///< Of the processor's time.
};

/// Frames of that game on its usual table, until so many shots have been examined. Each frame is a match.
Career simulated_career(const SimulatedPlayer& player, const Game& game, Effort effort, std::size_t shots,
                        std::uint64_t seed);

/// The count of shots at the end of the first match after which the player is suspect.
std::optional<std::size_t> flagged_after(std::span<const ShotEvidence> shots);

}  // namespace cuelock::test
