#pragma once

// What lies below the cloth between shots. It is for display: no result or hash depends on it, and a server never
// computes it.
//
// It is a pure function of a match's log, so seeking shows what playing through does. Start from `matched_to_state({},
// state)` for the state before the first action, and take `potted_balls_after` for every action in turn. An action that
// pots a ball or takes one out costs a few milliseconds, and any other next to nothing, so keep the results.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sim/math/attitude.hpp"
#include "sim/physics/timeline.hpp"

namespace cuelock {

struct MatchState;
struct Step;

enum class Holder : std::uint8_t { net, tray, hidden };

struct PottedBall {
  std::string name;
  BallRole role = BallRole::object;
  Holder holder = Holder::net;
  std::size_t pocket = 0;  ///< Whose net holds it.
  Vec3 position;
  Attitude attitude;
  bool operator==(const PottedBall&) const = default;
};

struct PottedBalls {
  std::vector<PottedBall> balls;
  bool bar_down = false;  ///< In bar billiards: potted balls no longer reach the tray.
  bool operator==(const PottedBalls&) const = default;
};

/// With the balls that a shot potted, at rest. `balls` and `names` are in the timeline's order.
PottedBalls after_shot(const Table& table, const PottedBalls& before, const Timeline& shot, std::span<const Ball> balls,
                       std::span<const std::string> names);

/// Without the balls that are on the table or in hand in that state, and with the rest settled again.
PottedBalls matched_to_state(const PottedBalls& before, const MatchState& state);

/// Both of those, for the action that led from `state` to `step`.
PottedBalls potted_balls_after(const PottedBalls& before, const MatchState& state, const Step& step);

}  // namespace cuelock
