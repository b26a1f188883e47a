#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "database/database.hpp"
#include "sim/league/ladder.hpp"

// Finding a player by what a visitor types. Former names and closed accounts are never found.
namespace cuelock::matchserver::web {

struct FoundPlayers {
  /// The likeliest first: that very name, names that start with the text, and names that contain it. Failing those,
  /// names for which it may be a slip. Letter case, accents and punctuation are ignored, and an account's id also
  /// serves.
  std::vector<PlayerTag> players;
  bool more = false;               ///< Some were left out.
  bool guessed = false;            ///< None contains the text.
  std::optional<PlayerTag> meant;  ///< The one that has that name or id, or else the only one that contains it.
};

FoundPlayers find_players(database::Database& database, const std::string& text, std::size_t most);

/// By the id of an account that is not closed.
std::optional<PlayerTag> open_account(database::Database& database, const std::string& id);

}  // namespace cuelock::matchserver::web
