#pragma once

#include <string>

#include "vrclient/menu/menu.hpp"

namespace cuelock::vrclient {

/// What the address of the game's page asks for, and what its tab remembers.
struct PageLink {
  std::string room;         ///< A room's code.
  std::string sign_up;      ///< The code of a tournament's sign-up link.
  std::string query;        ///< The whole of it, which may hold a layout.
  bool was_online = false;  ///< Before a reload. A phone may reload the page while its player sends a room's link.
};

/// A room is joined at once, under a guest's name if the player has none. A player with a live match stays in that.
void follow_link(Menu& menu, const PageLink& link);

}  // namespace cuelock::vrclient
