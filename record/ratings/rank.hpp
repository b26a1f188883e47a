#pragma once

#include "record/ratings/rating_rules.hpp"
#include "sim/league/ladder.hpp"

namespace cuelock::record {

/// A win in a match that the players chose lifts nobody above this.
constexpr double ceiling_of_chosen_matches = 1800;

/// Above that ceiling a rating must be surer, or a few lucky wins would carry someone who had arranged their way up to
/// it much further.
inline bool earns_a_rank(const Rating& rating, const LadderCounts& counts) {
  constexpr double most_deviation_above_ceiling = 75;
  if (is_provisional(rating) || counts.established_opponents < several_opponents) return false;
  return rating.rating <= ceiling_of_chosen_matches || rating.deviation <= most_deviation_above_ceiling;
}

}  // namespace cuelock::record
