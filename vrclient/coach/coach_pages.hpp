#pragma once

#include "vrclient/menu/menu.hpp"

namespace cuelock::vrclient::pages {

/// For the pages of a match that is over, or is watched.
void add_coach_row(Page& page, Menu& menu);
/// The page that the menu opens at while one of these is on the table, or null.
PageMaker coach_page_at_table(const Menu& menu);
void add_coach_shortcuts(std::vector<Row>& rows, Menu& menu);
/// Call it in each frame: it opens the pages that the exercise calls for.
void follow_coach(Menu& menu);

}  // namespace cuelock::vrclient::pages
