#pragma once

#include <array>
#include <span>
#include <string_view>

#include "analysis/coach/player_form.hpp"
#include "analysis/coach/position_facts.hpp"
#include "analysis/coach/race_odds.hpp"

namespace cuelock::analysis {

// Each list of weights goes with the inputs of the same length, and their sum is a logit.
using RateTerms = std::array<double, 2>;
using ScoringTerms = std::array<double, 11>;
using WinningTerms = std::array<double, 19>;

/// What tests/bench/chances fits for one game.
struct ChanceWeights {
  std::string_view game;
  double points_a_score = 1;
  double shots_a_frame = 1;
  RateTerms rate{};        ///< How often a player of some level scores.
  ScoringTerms scoring{};  ///< Whether the next shot does.
  WinningTerms winning{};  ///< Whether the player at the table wins the frame.
};

/// A game that has none of its own takes those of the first that scores in the same way.
const ChanceWeights& chance_weights(const Game& game);

double logistic(double logit);
double weighted_sum(std::span<const double> weights, std::span<const double> inputs);

/// The chance of winning a frame between two players of known form.
class WinChances {
 public:
  WinChances(const ChanceWeights& weights, const std::array<PlayerForm, 2>& forms);

  /// For the player at the table.
  double of(const PositionFacts& facts) { return logistic(weighted_sum(weights_.winning, winning_inputs(facts))); }

  // What the fit needs.
  static RateTerms rate_inputs(double level) { return {1, level}; }
  ScoringTerms scoring_inputs(const PositionFacts& facts) const {
    return scoring_inputs(facts, strengths_[facts.turn]);
  }
  WinningTerms winning_inputs(const PositionFacts& facts);

 private:
  struct Strength {
    double level = 0;
    double usual_logit = 0;  ///< Of scoring, for that level.
    double surplus = 0;      ///< By which this player does better.

    double rate() const { return logistic(usual_logit + surplus); }
  };

  static Strength strength_of(const ChanceWeights& weights, const PlayerForm& form);
  static ScoringTerms scoring_inputs(const PositionFacts& facts, const Strength& player);
  RaceOdds::NextShot next_shot(RaceOdds& race, const PositionFacts& facts) const;

  const ChanceWeights& weights_;
  std::array<Strength, 2> strengths_;
  Strength mean_;
  std::array<RaceOdds, 2> races_;  ///< By the seat at the table.
  RaceOdds even_race_;
};

}  // namespace cuelock::analysis
