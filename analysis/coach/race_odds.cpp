#include "analysis/coach/race_odds.hpp"

#include <algorithm>
#include <array>

namespace cuelock::analysis {

RaceOdds::Chances RaceOdds::solved(double after_own_score, double after_others_score) const {
  const double at_table = (own_rate_ * after_own_score + (1 - own_rate_) * other_rate_ * after_others_score) /
                          (1 - (1 - own_rate_) * (1 - other_rate_));
  return {at_table, other_rate_ * after_others_score + (1 - other_rate_) * at_table};
}

void RaceOdds::grow(std::size_t size) {
  size_ = size;
  chances_.assign(size * size, {});
  std::fill_n(chances_.begin(), size, Chances{1, 1});
  for (std::size_t own = 1; own < size; ++own) {
    for (std::size_t other = 1; other < size; ++other)
      chances_[own * size + other] = solved(at(own - 1, other).at_table, at(own, other - 1).waiting);
  }
}

RaceOdds::NextShot RaceOdds::apart(double own_need, double other_need) {
  // A longer race is taken to be this long, with the same share of it run.
  constexpr double longest = 60;
  const double scale = longest / std::max({longest, own_need, other_need});
  own_need = std::max(scale * own_need, 1.0);
  other_need = std::max(scale * other_need, 1.0);
  const auto own = static_cast<std::size_t>(own_need);
  const auto other = static_cast<std::size_t>(other_need);
  if (const std::size_t size = std::max(own, other) + 2; size > size_) grow(size);
  const std::array own_shares{1 - (own_need - static_cast<double>(own)), own_need - static_cast<double>(own)};
  const std::array other_shares{1 - (other_need - static_cast<double>(other)), other_need - static_cast<double>(other)};
  NextShot next;
  for (std::size_t corner = 0; corner < 4; ++corner) {
    const double share = own_shares[corner / 2] * other_shares[corner % 2];
    next.if_scores += share * at(own + corner / 2 - 1, other + corner % 2).at_table;
    next.if_misses += share * at(own + corner / 2, other + corner % 2).waiting;
  }
  return next;
}

RaceOdds::NextShot RaceOdds::shared(std::size_t left) const {
  Chances after{1, 0};
  for (; left > 1; --left) after = solved(after.at_table, after.waiting);
  return {after.at_table, solved(after.at_table, after.waiting).waiting};
}

}  // namespace cuelock::analysis
