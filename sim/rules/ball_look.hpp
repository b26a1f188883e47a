#pragma once

#include <cstdint>
#include <string_view>

namespace cuelock {

/// How a ball is painted.
struct BallLook {
  std::uint32_t colour = 0;  ///< sRGB, as 0xRRGGBB.
  int number = 0;            ///< 0 for none.
  bool striped = false;
  bool spotted = false;  ///< With six dots, which show its spin.
};

/// By a ball's name alone. One that no game has is grey. Where the game is known, `Game::look` is better.
BallLook ball_look(std::string_view name);

/// "red" for "red7", and nothing for "7".
std::string_view colour_name(std::string_view name);

}  // namespace cuelock
