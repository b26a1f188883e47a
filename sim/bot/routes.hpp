#pragma once

#include <optional>
#include <vector>

#include "sim/bot/shot_setup.hpp"

namespace cuelock {

enum class RouteKind {
  pot,
  in_off,
  cannon,
  bank,         ///< The object ball goes off a cushion.
  kick,         ///< The struck ball goes off a cushion first.
  combination,  ///< The first ball pots the second.
  carom,        ///< The struck ball glances off the first ball, and pots the second.
};

constexpr bool is_indirect(RouteKind kind) {
  return kind >= RouteKind::bank;
}

/// The geometry of a shot, which many speeds and spins can follow: one ball must be sent through one point.
struct Route {
  const ShotSetup* setup = nullptr;
  RouteKind kind = RouteKind::pot;
  BallId first = 0;  ///< The ball to hit.
  BallId mover = 0;
  Vec2 target;
  double leeway = 0;
  std::optional<Pot> pot;
  double direction_deg = 0;  ///< Before any allowance.
  /// How far the mover's miss grows for each degree of direction, m; or 0 if it must be found by trying.
  double slope = 0;
  double least_speed = 0;
  double chance = 0;  ///< A rough guess.
};

/// Finds routes for a player whose aim has that deviation, in radians.
class RouteFinder {
 public:
  RouteFinder(const PocketWindows& windows, double deviation) : windows_(windows), deviation_(deviation) {}

  /// Direct pots, and in-offs and cannons where they score.
  void add_direct(const ShotSetup& setup, std::vector<Route>& routes) const;
  /// Banks, kicks, combinations and caroms.
  void add_indirect(const ShotSetup& setup, std::vector<Route>& routes) const;

 private:
  const PocketWindows& windows_;
  double deviation_;
};

}  // namespace cuelock
