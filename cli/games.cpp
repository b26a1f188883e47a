#include "cli/games.hpp"

#include <iostream>

#include <fmt/core.h>

#include "sim/rules/game.hpp"
#include "wording/game_words.hpp"

namespace cuelock::cli {

int list_games() {
  for (const Game* game : games()) {
    std::cout << fmt::format("{:<18} {:<14} {}\n", game->name(), game->default_table(),
                             wording::game_title(game->name()));
  }
  return 0;
}

}  // namespace cuelock::cli
