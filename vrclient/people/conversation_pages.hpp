#pragma once

#include "vrclient/menu/menu.hpp"

namespace cuelock::vrclient::pages {

/// For the pages of an online match, during it and after it.
void add_conversation_rows(Page& page, Menu& menu);
void add_conversation_shortcuts(std::vector<Row>& rows, Menu& menu);
/// What has just been said, for the scoreboard. It may be empty.
std::string conversation_caption(const GameSession& session);

}  // namespace cuelock::vrclient::pages
