#include "vrclient/training/training_pages.hpp"

namespace cuelock::vrclient::pages {

void add_training_rows(Page& /*page*/, Menu& /*menu*/) {}
void add_career_result(Page& /*page*/, Menu& /*menu*/) {}
PageMaker training_page_at_table(const Menu& /*menu*/) {
  return nullptr;
}
void add_training_shortcuts(std::vector<Row>& /*rows*/, Menu& /*menu*/) {}
void follow_training(Menu& /*menu*/) {}

}  // namespace cuelock::vrclient::pages
