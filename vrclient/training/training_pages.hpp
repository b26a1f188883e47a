#pragma once

#include "vrclient/menu/menu.hpp"

namespace cuelock::vrclient::pages {

/// For the first page of the menu.
void add_training_rows(Page& page, Menu& menu);
/// For the page that ends a match. In a career it replaces "Play again".
void add_career_result(Page& page, Menu& menu);
/// The page that the menu opens at while one of these is on the table, or null.
PageMaker training_page_at_table(const Menu& menu);
void add_training_shortcuts(std::vector<Row>& rows, Menu& menu);
/// Call it in each frame: it opens the pages that the exercise calls for.
void follow_training(Menu& menu);

/// For the page of practice.
void add_layout_rows(Page& page, Menu& menu);
// Each offers what it finds, or gives a notice. A file is a table if its name ends in ".toml", and otherwise layouts.
void open_layout_link(Menu& menu, const std::string& link);
void open_file(Menu& menu, const std::string& name, const std::string& contents);

}  // namespace cuelock::vrclient::pages
