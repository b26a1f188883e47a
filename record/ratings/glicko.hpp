#pragma once

#include <cstdint>
#include <span>

#include "sim/match/rating.hpp"

// Glicko-2, from Mark Glickman's "Example of the Glicko-2 system".
namespace cuelock::record {

struct GameResult {
  Rating opponent;
  double score = 0;  ///< 1 for a win and 0 for a loss.
};

/// A rating after one period with at least one result. `tau` limits how fast volatility changes.
Rating rate(const Rating& player, std::span<const GameResult> results, double tau = 0.5);

/// Deviation grows by one empty period every five days, up to a new player's.
Rating after_idle_days(Rating rating, double days);
inline Rating after_idle_ms(const Rating& rating, std::int64_t idle_ms) {
  return after_idle_days(rating, static_cast<double>(idle_ms) / 86'400'000);
}

}  // namespace cuelock::record
