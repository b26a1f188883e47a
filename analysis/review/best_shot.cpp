#include "analysis/review/best_shot.hpp"

#include "wording/language.hpp"

namespace cuelock::analysis {

std::optional<BestShot> best_shot(const Review& review, std::size_t action, const std::stop_token& stop, Effort effort,
                                  int trials) {
  const std::optional<MatchState> start = review.state_of(review.before(action));
  // A forged record can hold a position from which no shot can be played.
  if (!start || !apply(*start, review[action].action)) return std::nullopt;
  const Advice advice = advise(*start, effort, [&] { return stop.stop_requested(); }, wording::catalogue());

  BestShot best{advice.description + "."};
  MatchState state = *start;
  for (const Action& advised : advice.actions) {
    if (stop.stop_requested()) return std::nullopt;
    if (const auto* shoot = std::get_if<act::Shoot>(&advised.body)) {
      const Snapshot position = snapshot(state);
      const Variation variation{position.balls, strike_of(shoot->shot), ShotConditions{position.rules, *shoot}};
      best.variation = variation;
      best.odds = odds(review, action, variation, trials);
      if (best.odds) best.odds->safety = !advice.attacking;
      break;
    }
    const auto step = apply(state, advised);
    if (!step) return std::nullopt;
    state = step->state;
  }
  if (stop.stop_requested()) return std::nullopt;
  best.played_odds = odds(review, action, as_played(review, action), trials);
  return best;
}

}  // namespace cuelock::analysis
