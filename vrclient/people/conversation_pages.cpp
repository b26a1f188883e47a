#include "vrclient/people/conversation_pages.hpp"

namespace cuelock::vrclient::pages {

void add_conversation_rows(Page& /*page*/, Menu& /*menu*/) {}
void add_conversation_shortcuts(std::vector<Row>& /*rows*/, Menu& /*menu*/) {}
void follow_room_preview(Menu& /*menu*/) {}
std::string conversation_caption(const GameSession& /*session*/) {
  return "";
}

}  // namespace cuelock::vrclient::pages
