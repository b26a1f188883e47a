#include "record/ratings/rating_rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <set>

#include "record/ratings/glicko.hpp"
#include "record/ratings/rank.hpp"
#include "sim/match/option_list.hpp"

namespace cuelock::record {
namespace {

constexpr std::int64_t one_day_ms = 86'400'000;
constexpr std::int64_t repeat_window_ms = 7 * one_day_ms;

/// A match that is won with a shot counts in full from this many shots, and any other starts to count there.
constexpr double few_shots = 8;
constexpr double enough_shots = 20;

constexpr double ceiling_against_newcomers = 1700;

/// From 0 to 1. A real match is one that has it all.
double share_played(const MatchFacts& facts) {
  const double share = facts.ending == MatchEnding::winners_shot
                           ? facts.shots / few_shots
                           : (facts.shots - few_shots) / (enough_shots - few_shots);
  return std::clamp(share, 0.0, 1.0);
}

bool is_real(const PastResult& result) {
  return result.counts() && share_played(result.facts) == 1;
}

/// The first two meetings in a week count in full, and each further one half as much as the last.
double share_of_repeat(const PastResult& result, std::span<const PastResult> earlier) {
  int meetings = 0;
  for (auto past = earlier.rbegin(); past != earlier.rend() && past->time_ms > result.time_ms - repeat_window_ms;
       ++past) {
    if (past->counts() && past->opponent == result.opponent) ++meetings;
  }
  return std::ldexp(1.0, -std::max(meetings - 1, 0));
}

double ceiling_of(const PastResult& result) {
  if (!result.opponent_established) return ceiling_against_newcomers;
  return result.facts.chosen ? ceiling_of_chosen_matches : std::numeric_limits<double>::infinity();
}

template <class Which>
int different_opponents(std::span<const PastResult> results, Which which) {
  std::set<AccountId> opponents;
  for (const PastResult& result : results) {
    if (which(result)) opponents.insert(result.opponent);
    if (std::ssize(opponents) == several_opponents) break;
  }
  return static_cast<int>(opponents.size());
}

}  // namespace

bool is_rated(const Header& match) {
  const auto is_bot = [&](Seat seat) { return match.players[seat].input == InputKind::bot; };
  return match.ranked && !match.unrated && !friendly_only(match.options) &&
         (!match.hidden_rack || is_bot(0) == is_bot(1));
}

Rating rating_after(const Rating& before, const PastResult& result, std::span<const PastResult> earlier) {
  if (!result.counts()) return before;
  const bool won = result.winner == result.seat;
  const Rating full = rate(before, std::array{GameResult{result.opponent_rating, won ? 1.0 : 0.0}});
  const MatchFacts& facts = result.facts;
  const bool walked_out = !won && facts.ending == MatchEnding::given_up && facts.winner != result.seat;
  if (!facts.weighted || walked_out) return full;

  double weight = share_played(facts) * share_of_repeat(result, earlier);
  if (full.rating > before.rating) {
    weight = std::clamp((ceiling_of(result) - before.rating) / (full.rating - before.rating), 0.0, weight);
  }
  return {std::lerp(before.rating, full.rating, weight), std::lerp(before.deviation, full.deviation, weight),
          std::lerp(before.volatility, full.volatility, weight)};
}

Rating rating_from(std::span<const PastResult> results, std::int64_t time_ms) {
  Rating rating;
  std::int64_t since_ms = time_ms;
  for (std::size_t index = 0; index < results.size(); ++index) {
    const PastResult& result = results[index];
    rating = rating_after(after_idle_ms(rating, result.time_ms - since_ms), result, results.first(index));
    since_ms = result.time_ms;
  }
  return after_idle_ms(rating, time_ms - since_ms);
}

bool is_established(std::span<const PastResult> results, std::int64_t time_ms) {
  const auto first = std::ranges::find_if(results, is_real);
  return first != results.end() && first->time_ms <= time_ms - one_day_ms &&
         different_opponents(results, is_real) == several_opponents;
}

LadderCounts ladder_counts(std::span<const PastResult> results) {
  return {static_cast<int>(std::ranges::count_if(results, &PastResult::counts)),
          different_opponents(results,
                              [](const PastResult& result) { return result.opponent_established && is_real(result); })};
}

}  // namespace cuelock::record
