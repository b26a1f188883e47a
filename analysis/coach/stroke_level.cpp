#include "analysis/coach/stroke_level.hpp"

#include <algorithm>
#include <numbers>

#include "sim/bot/bot.hpp"
#include "sim/math/elementary.hpp"

namespace cuelock::analysis {
namespace {

/// The bots whose errors are all in step. Each of the others has one marked weakness.
const std::array<Errors, 5>& rounded_players() {
  static const std::array<Errors, 5> errors = [] {
    const auto of = [](std::string_view name) { return find_character(name)->style.errors; };
    return std::array{of("novice"), of("club"), of("tactician"), of("expert"), of("champion")};
  }();
  return errors;
}

/// Of offsets that are spread normally, and seen only out to `limit`.
double cut_normal_density(double offset, double deviation, double limit) {
  const double reach = limit / deviation;
  // Within 0.001 of the error function, whose bits differ between machines.
  const double seen = 2 / (1 + exponential(-std::min(1.5976 * reach + 0.070566 * reach * reach * reach, 40.0))) - 1;
  const double steps = std::min(offset / deviation, 20.0);
  return std::numbers::sqrt2 * std::numbers::inv_sqrtpi * exponential(-steps * steps / 2) / (deviation * seen);
}

}  // namespace

double level_of(const Errors& errors) {
  return logarithm(rounded_players().front().direction_deg / errors.direction_deg) / std::numbers::ln2;
}

Errors errors_at(double level) {
  const std::array<Errors, 5>& known = rounded_players();
  std::size_t above = 1;
  while (above + 1 < known.size() && level_of(known[above]) < level) ++above;
  const Errors& low = known[above - 1];
  const Errors& high = known[above];
  const double share = (level - level_of(low)) / (level_of(high) - level_of(low));
  Errors errors = known.front();
  for (const auto error :
       {&Errors::direction_deg, &Errors::speed, &Errors::speed_share, &Errors::elevation_deg, &Errors::tip})
    errors.*error = low.*error * exponential(share * logarithm(high.*error / low.*error));
  return errors;
}

Style style_at(double level) {
  return {errors_at(level),
          {.plans = level > 2.5,
           .spin = std::clamp(0.4 + 0.2 * level, 0.3, 1.0),
           .side = std::clamp(0.5 * (level - 1.6), 0.0, 1.0),
           .hardest = std::clamp(3.3 + 0.6 * level, 3.0, 6.0)}};
}

LevelEvidence::LevelEvidence(const AimWindow& window, double radius) {
  // Nobody means the very middle each time, and some shots are near a window by accident.
  constexpr double usual_spread = 0.12;
  constexpr double loose_spread = 0.45;
  constexpr double loose_share = 0.35;
  const double accidents = 0.1 + 0.9 * window.luck;
  const double limit = std::min(near_margins * window.margin_deg, widest_turn_deg + window.margin_deg);
  for (std::size_t index = 0; index < log_likelihoods_.size(); ++index) {
    const double error_deg = aim_deviation(errors_at(level_at(index)), radius) * 180 / std::numbers::pi;
    const auto density = [&](double spread) {
      return cut_normal_density(window.offset_deg, length(Vec2{error_deg, spread * window.margin_deg}), limit);
    };
    const double aimed = (1 - loose_share) * density(usual_spread) + loose_share * density(loose_spread);
    log_likelihoods_[index] = logarithm((1 - accidents) * aimed * limit + accidents);
  }
}

LevelEvidence& LevelEvidence::operator+=(const LevelEvidence& other) {
  std::ranges::transform(log_likelihoods_, other.log_likelihoods_, log_likelihoods_.begin(), std::plus());
  return *this;
}

LevelEvidence& LevelEvidence::operator-=(const LevelEvidence& other) {
  std::ranges::transform(log_likelihoods_, other.log_likelihoods_, log_likelihoods_.begin(), std::minus());
  return *this;
}

double LevelEvidence::level() const {
  constexpr double usual_level = 1.3;
  constexpr double levels_spread = 1.8;
  const double best = std::ranges::max(log_likelihoods_);
  double weight = 0;
  double total = 0;
  for (std::size_t index = 0; index < log_likelihoods_.size(); ++index) {
    const double steps = (level_at(index) - usual_level) / levels_spread;
    const double odds = exponential(std::max(log_likelihoods_[index] - best, -40.0) - steps * steps / 2);
    weight += odds;
    total += odds * level_at(index);
  }
  return total / weight;
}

}  // namespace cuelock::analysis
