#pragma once

#include <stop_token>

#include "analysis/review/what_if.hpp"
#include "sim/bot/bot.hpp"

namespace cuelock::analysis {

/// What the strongest search would have done in place of a shot.
struct BestShot {
  std::string words;  ///< A sentence.
  /// Empty if it would not shoot at all, but give up the table.
  std::optional<Variation> variation;
  /// Both are counted as `odds` does it, with the same errors.
  std::optional<Odds> odds;
  std::optional<Odds> played_odds;
};

/// `action` is a shot. Empty if it is stopped, or if today's rules cannot play on from there.
std::optional<BestShot> best_shot(const Review& review, std::size_t action, const std::stop_token& stop = {},
                                  Effort effort = Effort::full, int trials = usual_trials);

}  // namespace cuelock::analysis
