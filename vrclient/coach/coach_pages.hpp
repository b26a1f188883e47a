#pragma once

#include "vrclient/menu/menu.hpp"

namespace cuelock::vrclient::pages {

/// For the pages of a match that is over, or is watched.
void add_coach_row(Page& page, Menu& menu);
/// The page that the menu opens at during a second try, or null.
PageMaker coach_page_at_table(const Menu& menu);
void add_coach_shortcuts(std::vector<Row>& rows, Menu& menu);
/// Call it in each frame: it returns to the coach when a shot has been watched.
void follow_coach(Menu& menu);

}  // namespace cuelock::vrclient::pages
