#include "analysis/fairplay/accuracy.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

#include "analysis/fairplay/window.hpp"

namespace cuelock::analysis {
namespace {

/// Offsets are counted in bands, in margins from the window's middle, since its edges are known only roughly.
constexpr std::array<double, 6> made_bands{0, 0.06, 0.15, 0.35, 0.65, 1};
constexpr std::array<double, 4> missed_bands{1, 2, 4, near_margins};
/// The middle of a narrower window is not known well enough to tell where in it a shot went.
constexpr double least_banded_margin_deg = 4 * least_margin_deg;

// What is not known of a player. Errors are multiples of a top professional's.
constexpr std::array<double, 12> human_errors{1, 1.3, 1.7, 2.2, 3, 4, 5.5, 7.5, 10, 14, 20, 30};
constexpr std::array<double, 4> inhuman_errors{0.01, 0.25, 0.5, 0.75};

/// Where in the window a player means to go.
struct AimHabit {
  double spread = 0;       ///< Round the middle, as a standard deviation in margins.
  double loose_share = 0;  ///< Of the shots, which are meant for anywhere in the window instead.
};
constexpr std::array<AimHabit, 5> aim_habits{{{0.05, 0.25}, {0.05, 0.6}, {0.15, 0.25}, {0.15, 0.6}, {0.4, 0.6}}};
constexpr double loose_spread = 0.45;

struct HelpedShare {
  double share = 0;
  double prior = 0;
};
constexpr std::array<HelpedShare, 3> helped_shares{{{0.2, 0.5}, {0.5, 0.05}, {0.99, 0.45}}};

/// At this margin, half of a program's shots go anywhere in the window.
constexpr double blind_margin_deg = 0.02;
/// The share of shots that are near a window by accident, as a safety may be.
constexpr double accident_share = 0.02;
// An erratic hand plays a share of its strokes with a multiple of its error.
constexpr double wild_share = 0.25;
constexpr double wild_multiple = 2.5;

struct BandedShot {
  double margin_deg = 0;
  double low = 0;
  double high = 0;
  double luck = 0;

  /// The chance of the band for a shot that goes anywhere in the window.
  double evenly_inside() const { return high <= 1 ? high - low : 0; }
};

BandedShot banded(const ShotEvidence& shot) {
  if (shot.made && shot.margin_deg < least_banded_margin_deg) return {shot.margin_deg, 0, 1, shot.luck};
  const std::span<const double> bands = shot.made ? std::span<const double>(made_bands) : missed_bands;
  const auto high = std::lower_bound(bands.begin() + 1, bands.end() - 1, shot.offset_deg / shot.margin_deg);
  return {shot.margin_deg, *(high - 1), *high, std::clamp(shot.luck, 0.0, 1.0)};
}

double share_within(double limit, double deviation) {
  return std::erf(limit / (deviation * std::numbers::sqrt2));
}

struct FittedHand {
  double error_deg = 0;
  AimHabit aim;
  bool erratic = false;
};

/// The chance of a shot's band, given that the shot is near its window.
double chance_by_hand(const BandedShot& shot, const FittedHand& hand) {
  double in_band = 0;
  double near = 0;
  const auto add = [&](double weight, double error) {
    for (const auto& [share, spread] :
         {std::pair(1 - hand.aim.loose_share, hand.aim.spread), {hand.aim.loose_share, loose_spread}}) {
      const double deviation = length(Vec2{error / shot.margin_deg, spread});
      in_band += weight * share * (share_within(shot.high, deviation) - share_within(shot.low, deviation));
      near += weight * share * share_within(near_margins, deviation);
    }
  };
  add(hand.erratic ? 1 - wild_share : 1, hand.error_deg);
  if (hand.erratic) add(wild_share, wild_multiple * hand.error_deg);
  const double aimed = (1 - accident_share) * in_band / near + accident_share * (shot.high - shot.low) / near_margins;
  return (1 - shot.luck) * aimed + shot.luck * shot.evenly_inside();
}

/// A program never misses a window that it means.
double chance_by_program(const BandedShot& shot, const AimHabit& aim) {
  if (shot.high > 1) return accident_share * (shot.high - shot.low) / near_margins;
  const auto in_band = [&](double spread) {
    return (share_within(shot.high, spread) - share_within(shot.low, spread)) / share_within(1, spread);
  };
  const double aimed = (1 - aim.loose_share) * in_band(aim.spread) + aim.loose_share * in_band(loose_spread);
  // A very narrow window is often what is left of a wider one, so the middle that was meant is not its own.
  const double blind = 1 / (1 + std::pow(shot.margin_deg / blind_margin_deg, 2));
  return (1 - accident_share) * ((1 - blind) * aimed + blind * shot.evenly_inside());
}

template <class Chance>
std::vector<double> chances_of(std::span<const BandedShot> shots, Chance chance) {
  std::vector<double> chances(shots.size());
  std::ranges::transform(shots, chances.begin(), chance);
  return chances;
}

double log_likelihood(std::span<const double> by_hand, std::span<const double> by_program, double helped_share) {
  double sum = 0;
  for (std::size_t shot = 0; shot < by_hand.size(); ++shot) {
    sum += std::log((1 - helped_share) * by_hand[shot] + helped_share * by_program[shot]);
  }
  return sum;
}

/// Raises `best` to `value`, and says whether it had to.
bool betters(double& best, double value) {
  if (value <= best) return false;
  best = value;
  return true;
}

}  // namespace

double near_chance(double margin_deg, double error_deg) {
  return share_within(margin_deg, error_deg) / share_within(near_margins * margin_deg, error_deg);
}

Accuracy accuracy_of(std::span<const ShotEvidence> shots) {
  std::vector<BandedShot> windows;
  for (const ShotEvidence& shot : shots) {
    if (shot.margin_deg >= least_margin_deg) windows.push_back(banded(shot));
  }
  Accuracy found{.windows = static_cast<int>(windows.size())};
  double best_person = -std::numeric_limits<double>::infinity();
  double best_hand = best_person;
  double best_helped = best_person;
  std::array<double, helped_shares.size()> best_by_share{};
  best_by_share.fill(best_person);
  for (const AimHabit& aim : aim_habits) {
    const auto by_program = chances_of(windows, [&](const BandedShot& shot) { return chance_by_program(shot, aim); });
    const auto weigh = [&](double error, bool erratic) {
      const FittedHand hand{error * professional_deg, aim, erratic};
      const auto by_hand = chances_of(windows, [&](const BandedShot& shot) { return chance_by_hand(shot, hand); });
      const double alone = log_likelihood(by_hand, by_program, 0);
      if (!erratic && betters(best_hand, alone)) found.error_deg = hand.error_deg;
      if (error < 1) return;
      best_person = std::max(best_person, alone);
      for (std::size_t index = 0; index < helped_shares.size(); ++index) {
        const double helped =
            log_likelihood(by_hand, by_program, helped_shares[index].share) + std::log(helped_shares[index].prior);
        best_by_share[index] = std::max(best_by_share[index], helped);
        if (!betters(best_helped, helped)) continue;
        found.helped_share = helped_shares[index].share;
        found.unhelped_error_deg = hand.error_deg;
      }
    };
    for (const double error : inhuman_errors) weigh(error, false);
    for (const double error : human_errors) {
      weigh(error, false);
      weigh(error, true);
    }
  }
  double mixture = 0;
  for (const double helped : best_by_share) mixture += std::exp(helped - best_helped);
  found.log_odds = best_helped + std::log(mixture) - best_person;
  return found;
}

}  // namespace cuelock::analysis
