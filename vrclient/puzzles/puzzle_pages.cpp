#include "vrclient/puzzles/puzzle_pages.hpp"

namespace cuelock::vrclient::pages {

void add_puzzles_row(Page& /*page*/, Menu& /*menu*/) {}
PageMaker puzzle_page_at_table(const Menu& /*menu*/) {
  return nullptr;
}
void add_puzzle_shortcuts(std::vector<Row>& /*rows*/, Menu& /*menu*/) {}
void follow_puzzle(Menu& /*menu*/) {}

}  // namespace cuelock::vrclient::pages
