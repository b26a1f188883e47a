#include "analysis/fairplay/window.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sim/bot/evaluator.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::analysis {
namespace {

/// Of the ball's line: from the direction, and from the squirt of a stray tip.
double professionals_error_deg(const Strike& strike, double radius) {
  // The `champion`'s errors, written here so that changing a bot changes nobody's assessment.
  constexpr Errors errors{.direction_deg = 0.025, .tip = 0.15e-3, .difficulty_growth = 0.3};
  const double turn = with_errors(strike, radius, errors, {.direction = 1}).direction_deg - strike.direction_deg;
  return length(Vec2{turn, strike.squirt_deg * errors.tip / (radius * max_tip_offset)});
}

/// One stroke, played again in other directions.
class TurnedStroke {
 public:
  TurnedStroke(const MatchState& state, BallId ball, const Shot& shot, const Intent& intent)
      : state_(state),
        intent_(intent),
        play_(balls_in_play(state)),
        struck_(play_.index_of(ball)),
        strike_(strike_of(shot)),
        strain_(professionals_error_deg(strike_, state.table().radius(role_of(ball))) / professional_deg) {}

  double unscaled(double turn_deg) const { return strain_ * turn_deg; }

  bool made(double turn_deg) const {
    Strike strike = strike_;
    strike.direction_deg += unscaled(turn_deg);
    const Shot shot = playable_shot(state_.table(), play_.balls, struck_, strike);
    const ShotFacts facts = played_facts(state_, play_, struck_, strike_of(shot));
    return scores(state_, referee_shot(state_, facts, intent_).ruling, facts);
  }

  /// The least turn that is made. Each step is no longer than the narrowest window that would be near at that distance.
  std::optional<double> nearest_made() const {
    constexpr double growth = 2 / (near_margins - 1);
    double turn = 2 * least_margin_deg;
    while (turn < widest_turn_deg) {
      if (made(turn)) return turn;
      if (made(-turn)) return -turn;
      turn += std::max(2 * least_margin_deg, growth * turn);
    }
    return std::nullopt;
  }

  /// Where the window that holds the turn `from` ends, on the side of that sign.
  double edge(double from, double sign) const {
    double inside = 0;
    double outside = widest_turn_deg / 27;
    while (made(from + sign * outside)) {
      inside = outside;
      outside *= 3;
      if (outside > 2 * widest_turn_deg) return from + sign * inside;
    }
    while (outside - inside > std::max(least_margin_deg / 2, inside / 12)) {
      const double between = (inside + outside) / 2;
      (made(from + sign * between) ? inside : outside) = between;
    }
    return from + sign * (inside + outside) / 2;
  }

  /// Where many balls move, small windows lie close together, and to hit one of them takes no skill.
  double luck(double middle, double margin) const {
    constexpr int tries_a_side = 6;
    int lucky = 0;
    for (int tried = 0; tried < tries_a_side; ++tried) {
      const double turn = margin * (1 + (near_margins - 1) * (tried + 0.5) / tries_a_side);
      lucky += (made(middle + turn) ? 1 : 0) + (made(middle - turn) ? 1 : 0);
    }
    return lucky / (2.0 * tries_a_side);
  }

 private:
  const MatchState& state_;
  Intent intent_;
  BallsInPlay play_;
  std::size_t struck_;
  Strike strike_;
  double strain_;
};

}  // namespace

std::optional<AimWindow> aim_window(const MatchState& state, const act::Shoot& shoot, bool made) {
  const std::optional<BallId> ball = find_ball(state.game(), shoot.ball);
  const auto intent = intent_of(state, shoot);
  if (!ball || !intent || (shoot.safety && !made)) return std::nullopt;
  const TurnedStroke stroke(state, *ball, shoot.shot, *intent);
  const std::optional<double> inside = made ? std::optional(0.0) : stroke.nearest_made();
  if (!inside) return std::nullopt;

  const double low = stroke.edge(*inside, -1);
  const double high = stroke.edge(*inside, 1);
  const double middle = (low + high) / 2;
  AimWindow window{std::max((high - low) / 2, least_margin_deg), std::abs(middle), 0, stroke.unscaled(middle)};
  // The search for an edge can step over a gap, and the gap may be where the shot went.
  if (!made) window.offset_deg = std::max(window.offset_deg, window.margin_deg);
  if (window.offset_deg > near_margins * window.margin_deg) return std::nullopt;
  if (window.margin_deg < 2 * professional_deg) window.luck = stroke.luck(middle, window.margin_deg);
  return window;
}

double professionals_chance(const AimWindow& window) {
  const double inside = std::erf(window.margin_deg / (professional_deg * std::numbers::sqrt2));
  return inside + (1 - inside) * window.luck;
}

}  // namespace cuelock::analysis
