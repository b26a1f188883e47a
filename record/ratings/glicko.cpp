#include "record/ratings/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cuelock::record {
namespace {

constexpr double scale = 173.7178;
constexpr double days_a_period = 5;

double square(double x) {
  return x * x;
}

/// Glickman's step 5: the root of f, by the Illinois method.
double next_volatility(double phi, double sigma, double variance, double delta, double tau) {
  const double start = std::log(square(sigma));
  const double spread = square(phi) + variance;
  const auto f = [&](double x) {
    return std::exp(x) * (square(delta) - spread - std::exp(x)) / (2 * square(spread + std::exp(x))) -
           (x - start) / square(tau);
  };
  double a = start;
  double b = start - tau;
  if (square(delta) > spread) {
    b = std::log(square(delta) - spread);
  } else {
    while (f(b) < 0) b -= tau;
  }
  double f_a = f(a);
  double f_b = f(b);
  while (std::abs(b - a) > 1e-6) {
    const double c = a + (a - b) * f_a / (f_b - f_a);
    const double f_c = f(c);
    if (f_c * f_b <= 0) {
      a = b;
      f_a = f_b;
    } else {
      f_a /= 2;
    }
    b = c;
    f_b = f_c;
  }
  return std::exp(a / 2);
}

}  // namespace

Rating rate(const Rating& player, std::span<const GameResult> results, double tau) {
  double information = 0;
  double surprise = 0;
  for (const GameResult& result : results) {
    const double weight = 1 / std::sqrt(1 + 3 * square(result.opponent.deviation / scale / std::numbers::pi));
    // Kept off 0 and 1, where a result would carry no information and the variance would be infinite.
    const double expected =
        std::clamp(1 / (1 + std::exp(-weight * (player.rating - result.opponent.rating) / scale)), 1e-9, 1 - 1e-9);
    information += square(weight) * expected * (1 - expected);
    surprise += weight * (result.score - expected);
  }
  const double phi = player.deviation / scale;
  const double sigma = next_volatility(phi, player.volatility, 1 / information, surprise / information, tau);
  const double next_phi = 1 / std::sqrt(1 / (square(phi) + square(sigma)) + information);
  return {player.rating + scale * square(next_phi) * surprise, std::min(scale * next_phi, Rating().deviation), sigma};
}

Rating after_idle_days(Rating rating, double days) {
  const double growth = square(scale * rating.volatility) * std::max(days, 0.0) / days_a_period;
  rating.deviation = std::min(std::sqrt(square(rating.deviation) + growth), Rating().deviation);
  return rating;
}

}  // namespace cuelock::record
