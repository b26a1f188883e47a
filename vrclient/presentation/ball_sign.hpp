#pragma once

#include <string>

#include "scene/model/ball_marks.hpp"
#include "sim/rules/game.hpp"

namespace cuelock::vrclient {

/// What is written on a ball beside a player's name: its mark, if the player wants those, or else any number.
inline std::string ball_sign(const Game& game, BallId ball, bool ball_marks) {
  const BallLook look = game.look(ball);
  if (const char mark = ball_marks ? scene::ball_mark(look, game.info().family) : '\0') return {mark};
  return look.number > 0 ? std::to_string(look.number) : "";
}

}  // namespace cuelock::vrclient
