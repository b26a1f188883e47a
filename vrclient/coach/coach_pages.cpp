#include "vrclient/coach/coach_pages.hpp"

namespace cuelock::vrclient::pages {

void add_coach_row(Page& /*page*/, Menu& /*menu*/) {}
PageMaker coach_page_at_table(const Menu& /*menu*/) {
  return nullptr;
}
void add_coach_shortcuts(std::vector<Row>& /*rows*/, Menu& /*menu*/) {}
void follow_coach(Menu& /*menu*/) {}

}  // namespace cuelock::vrclient::pages
