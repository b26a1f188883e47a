#pragma once

#include "sim/bot/bot.hpp"

namespace cuelock::vrclient {

/// The bot's advice, in a form that can be shown.
struct Hint {
  struct Path {
    BallId ball = 0;
    std::vector<Vec3> points;  ///< On the cloth.
  };

  std::string words;
  /// Where it was asked for, and then after each choice or placing that it advises.
  std::vector<Situation> positions;
  std::optional<Place> place;  ///< For the ball in hand.
  std::optional<act::Shoot> shoot;
  std::vector<Path> paths;  ///< Of the balls that the shot moves.
};

/// Why there can be no hint on a table that has no referee, or nothing.
std::optional<std::string> hint_fault(const MatchState& state);

/// `advice` is for that state.
Hint hint_from(const MatchState& state, const Advice& advice);

}  // namespace cuelock::vrclient
