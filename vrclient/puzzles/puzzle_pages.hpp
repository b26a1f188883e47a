#pragma once

#include "vrclient/menu/menu.hpp"

namespace cuelock::vrclient::pages {

/// For the first page of the menu.
void add_puzzles_row(Page& page, Menu& menu);
/// The page that the menu opens at while one of these is on the table, or null.
PageMaker puzzle_page_at_table(const Menu& menu);
void add_puzzle_shortcuts(std::vector<Row>& rows, Menu& menu);
/// Call it in each frame: it opens the pages that the exercise calls for.
void follow_puzzle(Menu& menu);

}  // namespace cuelock::vrclient::pages
