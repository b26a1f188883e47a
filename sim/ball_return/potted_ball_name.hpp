#pragma once

// A potted ball's look follows from its name. If a game gives it a look of its own, the name has the game: "pyramid/7".

#include <string_view>

#include "sim/ball_return/potted_balls.hpp"
#include "sim/rules/game.hpp"

namespace cuelock {

/// The name without the game's prefix.
inline std::string_view own_name(const PottedBall& ball) {
  return std::string_view(ball.name).substr(ball.name.find('/') + 1);
}

inline BallLook look_of(const PottedBall& ball) {
  return ball_look(find_game(std::string_view(ball.name).substr(0, ball.name.find('/'))), own_name(ball));
}

inline void name_for_game(PottedBall& ball, const Game& game) {
  const BallLook shown = look_of(ball);
  const BallLook wanted = ball_look(&game, own_name(ball));
  if (shown.colour == wanted.colour && shown.number == wanted.number && shown.striped == wanted.striped &&
      shown.spotted == wanted.spotted) {
    return;
  }
  ball.name = std::string(game.name()) + "/" + std::string(own_name(ball));
}

}  // namespace cuelock
