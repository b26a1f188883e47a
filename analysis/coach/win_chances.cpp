#include "analysis/coach/win_chances.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "sim/math/elementary.hpp"

namespace cuelock::analysis {
namespace {

constexpr auto fitted_weights = std::to_array<ChanceWeights>({
#include "analysis/coach/fitted_weights.inc"
});

double bounded_logit(double chance) {
  chance = std::clamp(chance, 0.003, 0.997);
  return logarithm(chance / (1 - chance));
}

/// Nearly `value` while that is small, and never beyond `limit`.
double softened(double value, double limit) {
  return value / length(Vec2{1, value / limit});
}

double flag_input(bool holds) {
  return holds ? 1 : 0;
}

}  // namespace

const ChanceWeights& chance_weights(const Game& game) {
  const auto* own = std::ranges::find(fitted_weights, game.name(), &ChanceWeights::game);
  if (own != fitted_weights.end()) return *own;
  const auto kind = [](const Scoring& of) { return std::tuple(of.points, of.target > 0, of.pots); };
  const auto* like = std::ranges::find_if(fitted_weights, [&](const ChanceWeights& weights) {
    const Game* other = find_game(weights.game);
    return other != nullptr && kind(other->scoring()) == kind(game.scoring());
  });
  return like != fitted_weights.end() ? *like : fitted_weights.front();
}

double logistic(double logit) {
  return 1 / (1 + exponential(-std::clamp(logit, -30.0, 30.0)));
}

double weighted_sum(std::span<const double> weights, std::span<const double> inputs) {
  return std::inner_product(weights.begin(), weights.end(), inputs.begin(), 0.0);
}

WinChances::Strength WinChances::strength_of(const ChanceWeights& weights, const PlayerForm& form) {
  // The level's usual rate counts for this many shots.
  constexpr double prior_shots = 30;
  const double usual = weighted_sum(weights.rate, rate_inputs(form.level));
  const double rate = (form.scores + prior_shots * logistic(usual)) / (form.shots + prior_shots);
  return {form.level, usual, bounded_logit(rate) - usual};
}

WinChances::WinChances(const ChanceWeights& weights, const std::array<PlayerForm, 2>& forms)
    : weights_(weights),
      strengths_{strength_of(weights, forms[0]), strength_of(weights, forms[1])},
      mean_{(strengths_[0].level + strengths_[1].level) / 2,
            (strengths_[0].usual_logit + strengths_[1].usual_logit) / 2,
            (strengths_[0].surplus + strengths_[1].surplus) / 2},
      races_{RaceOdds(strengths_[0].rate(), strengths_[1].rate()),
             RaceOdds(strengths_[1].rate(), strengths_[0].rate())},
      even_race_(mean_.rate(), mean_.rate()) {}

ScoringTerms WinChances::scoring_inputs(const PositionFacts& facts, const Strength& player) {
  const double level = player.level - 2;
  return {1,
          facts.fine_pots,
          facts.coarse_pots,
          facts.hidden,
          facts.cannons,
          level,
          level * facts.fine_pots,
          level * facts.coarse_pots,
          flag_input(facts.in_hand),
          flag_input(facts.opening),
          player.surplus};
}

RaceOdds::NextShot WinChances::next_shot(RaceOdds& race, const PositionFacts& facts) const {
  if (facts.shared) return race.shared(static_cast<std::size_t>(facts.own_need));
  const double unit = facts.in_points ? weights_.points_a_score : 1;
  return race.apart(facts.own_need / unit, facts.other_need / unit);
}

WinningTerms WinChances::winning_inputs(const PositionFacts& facts) {
  const Strength& own = strengths_[facts.turn];
  const Strength& other = strengths_[opponent(facts.turn)];
  const auto scoring = [&](const Strength& player) {
    return logistic(weighted_sum(weights_.scoring, scoring_inputs(facts, player)));
  };
  const RaceOdds::NextShot even = next_shot(even_race_, facts);
  const double evenly = bounded_logit(even.at_rate(scoring(mean_)));
  const double usually = bounded_logit(even.at_rate(mean_.rate()));
  const double truly = bounded_logit(next_shot(races_[facts.turn], facts).at_rate(scoring(own)));
  // What the table is worth here. A snooker or a ball in hand matters in proportion to it.
  const double stake = softened(bounded_logit(even.if_scores) - bounded_logit(even.if_misses), 3);
  const double shots_left = std::max(weights_.shots_a_frame - facts.frame_shots, 0.15 * weights_.shots_a_frame);
  const double lead = facts.lead / (weights_.points_a_score * std::sqrt(shots_left));
  const double work_left = std::sqrt(shots_left / weights_.shots_a_frame);
  return {1,
          evenly,
          usually,
          truly - evenly,
          (own.level - other.level) * work_left,
          (own.surplus - other.surplus) * work_left,
          stake,
          stake * facts.hidden,
          stake * flag_input(facts.in_hand),
          stake * flag_input(facts.opening),
          stake * (facts.own_openness - 0.7),
          stake * (mean_.level - 2) / 2,
          stake * (facts.fine_pots - 0.5),
          facts.hidden,
          facts.own_openness - facts.other_openness,
          softened(lead, 4),
          softened(facts.lead / weights_.points_a_score, 2) / 2,
          softened(facts.excess / 4.0, 3),
          static_cast<double>(facts.fouls)};
}

}  // namespace cuelock::analysis
