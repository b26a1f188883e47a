#include "tests/bench/chances/fit.hpp"

#include <algorithm>
#include <map>

#include <Eigen/Cholesky>

namespace cuelock::test {
namespace {

using analysis::ChanceWeights;
using analysis::MatchSurvey;
using analysis::SurveyedShot;
using analysis::WinChances;
using Eigen::VectorXd;

/// Inputs, and the chances that a logistic function of them should give.
struct Cases {
  std::size_t width = 0;
  std::vector<double> inputs;
  std::vector<double> targets;

  void add(std::span<const double> terms, double target) {
    width = terms.size();
    inputs.insert(inputs.end(), terms.begin(), terms.end());
    targets.push_back(target);
  }
  auto matrix() const {
    return Eigen::Map<const Eigen::MatrixXd>(inputs.data(), static_cast<Eigen::Index>(width), std::ssize(targets));
  }
  VectorXd chances(const VectorXd& weights) const {
    return (matrix().transpose() * weights).unaryExpr(&analysis::logistic);
  }
  VectorXd zeros() const { return VectorXd::Zero(static_cast<Eigen::Index>(width)); }
};

/// Logistic regression by Newton's method, with a normal prior of that precision.
VectorXd regression(const Cases& cases, const VectorXd& prior, double precision, VectorXd weights, int steps = 8) {
  const Eigen::Map<const VectorXd> targets(cases.targets.data(), std::ssize(cases.targets));
  for (int step = 0; step < steps; ++step) {
    const VectorXd chances = cases.chances(weights);
    const VectorXd spread = chances.array() * (1 - chances.array());
    Eigen::MatrixXd curvature = cases.matrix() * spread.asDiagonal() * cases.matrix().transpose();
    curvature.diagonal().array() += precision;
    weights += curvature.ldlt().solve(cases.matrix() * (targets - chances) - precision * (weights - prior));
  }
  return weights;
}

template <class Terms>
Terms terms_of(const VectorXd& weights) {
  Terms terms{};
  std::copy_n(weights.data(), terms.size(), terms.begin());
  return terms;
}

template <class Take>
void for_each_shot(const SurveyedGame& game, Take take) {
  for (const MatchSurvey& match : game.matches) {
    for (const SurveyedShot& shot : match.shots) take(match, shot);
  }
}

/// All but the weights for winning.
ChanceWeights fit_scoring(const SurveyedGame& game) {
  ChanceWeights weights{game.game->name()};
  double shots = 0;
  double scores = 0;
  double points = 0;
  double frames = 0;
  Cases rates;
  for_each_shot(game, [&](const MatchSurvey& /*match*/, const SurveyedShot& shot) {
    ++shots;
    scores += shot.scored ? 1 : 0;
    points += shot.points;
    if (!shot.position.opening)
      rates.add(WinChances::rate_inputs(shot.forms[shot.position.turn].level), shot.scored ? 1 : 0);
  });
  for (const MatchSurvey& match : game.matches) frames += static_cast<double>(match.frame_winners.size());
  weights.points_a_score = std::max(points / scores, 1.0);
  weights.shots_a_frame = shots / frames;
  weights.rate = terms_of<analysis::RateTerms>(regression(rates, rates.zeros(), 1, rates.zeros()));

  Cases scoring;
  for_each_shot(game, [&](const MatchSurvey& /*match*/, const SurveyedShot& shot) {
    scoring.add(WinChances(weights, shot.forms).scoring_inputs(shot.position), shot.scored ? 1 : 0);
  });
  weights.scoring = terms_of<analysis::ScoringTerms>(regression(scoring, scoring.zeros(), 1, scoring.zeros()));
  return weights;
}

/// The positions of whole frames, in order. The target of each is whether the player at the table won.
struct FramePositions {
  enum class Next { same_player, other_player, none };

  Cases results;
  std::vector<Next> next;

  void add(const SurveyedGame& game, const ChanceWeights& weights) {
    for_each_shot(game, [&](const MatchSurvey& match, const SurveyedShot& shot) {
      const std::optional<Seat> winner = match.frame_winners[shot.frame];
      if (!winner) return;
      const Seat turn = shot.position.turn;
      results.add(WinChances(weights, shot.forms).winning_inputs(shot.position), winner == turn ? 1 : 0);
      const SurveyedShot* following = std::next(&shot);
      if (&shot == &match.shots.back() || following->frame != shot.frame) return next.push_back(Next::none);
      next.push_back(following->position.turn == turn ? Next::same_player : Next::other_player);
    });
  }
};

/// Temporal differences (Sutton, 1988): a position is fitted to the chances of those that follow it, which says far
/// more than the frame's one result does.
VectorXd fit_to_what_follows(const FramePositions& positions, const VectorXd& prior, double precision) {
  constexpr double lambda = 0.85;
  constexpr int rounds = 25;
  Cases cases = positions.results;
  VectorXd weights = regression(cases, prior, precision, prior);
  for (int round = 0; round < rounds; ++round) {
    const VectorXd chances = cases.chances(weights);
    for (std::size_t index = cases.targets.size(); index-- > 0;) {
      if (positions.next[index] == FramePositions::Next::none) continue;
      const double later =
          (1 - lambda) * chances[static_cast<Eigen::Index>(index) + 1] + lambda * cases.targets[index + 1];
      cases.targets[index] = positions.next[index] == FramePositions::Next::same_player ? later : 1 - later;
    }
    weights = regression(cases, prior, precision, weights, 1);
  }
  return weights;
}

/// The factor on the logits that fits the frames' true results best.
double confidence(const FramePositions& positions, const VectorXd& weights, double usual, double precision) {
  const VectorXd logits = positions.results.matrix().transpose() * weights;
  const Cases cases{1, {logits.begin(), logits.end()}, positions.results.targets};
  const VectorXd prior = VectorXd::Constant(1, usual);
  return regression(cases, prior, precision, prior)[0];
}

}  // namespace

std::vector<ChanceWeights> fit_chances(std::span<const SurveyedGame> games) {
  std::vector<ChanceWeights> fitted;
  std::map<std::tuple<bool, bool, bool>, std::vector<std::size_t>> kinds;
  for (const SurveyedGame& game : games) {
    const Scoring& scoring = game.game->scoring();
    kinds[{scoring.points, scoring.target > 0, scoring.pots}].push_back(fitted.size());
    fitted.push_back(fit_scoring(game));
  }
  for (const auto& [kind, members] : kinds) {
    FramePositions together;
    for (const std::size_t game : members) together.add(games[game], fitted[game]);
    const VectorXd common = fit_to_what_follows(together, together.results.zeros(), 2);
    const double usual = confidence(together, common, 1, 1);
    for (const std::size_t game : members) {
      FramePositions own;
      own.add(games[game], fitted[game]);
      const VectorXd weights = fit_to_what_follows(own, common, 10);
      // A frame's positions share one result, so each counts for less the longer the frames are.
      const double factor = confidence(own, weights, usual, 40 * fitted[game].shots_a_frame);
      fitted[game].winning = terms_of<analysis::WinningTerms>(factor * weights);
    }
  }
  return fitted;
}

}  // namespace cuelock::test
