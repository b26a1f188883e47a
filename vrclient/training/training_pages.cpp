#include "vrclient/training/training_pages.hpp"

#include <utility>

#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/training/task_pages.hpp"

namespace cuelock::vrclient::pages {
namespace {

void offer_received_layouts(Menu& menu) {
  GameSession& session = menu.session;
  Training& training = *session.training;
  const bool being_welcomed = !session.preferences().welcomed && (menu.browser == nullptr || menu.headset != nullptr);
  if (training.received.empty() || (being_welcomed && menu.is_open()) || session.preferences().seated_online) return;
  const Match& match = session.current.match();
  const bool practising = match.kind() == MatchKind::practice && match.exercise() == nullptr;
  // A match against a bot is kept, to be resumed.
  if (!practising) training.table.come_back();
  if (!practising || !menu.is_open()) menu.open(home);
  menu.go(received_layouts_page(std::exchange(training.received, {})));
}

}  // namespace

void add_training_rows(Page& page, Menu& menu) {
  page.rows.insert(page.rows.end(), {with_icon(Icon::drill, link_row("Drills", menu, drill_groups)),
                                     with_icon(Icon::clock, link_row("Challenges", menu, challenges)),
                                     with_icon(Icon::career, link_row("Career", menu, career))});
}

PageMaker training_page_at_table(const Menu& menu) {
  return menu.session.training->exercise() != nullptr ? attempt_page : nullptr;
}

void add_training_shortcuts(std::vector<Row>& rows, Menu& menu) {
  Training& training = *menu.session.training;
  const ExerciseMatch* match = training.exercise();
  if (match == nullptr || !menu.session.current.playback().settled(*match)) return;
  if (match->attempt().over()) {
    rows.push_back(
        with_icon(Icon::repeat, strong(button("Try again", [&training] { training.start(training.offered()); }))));
  } else if (training.offered().stroke && match->my_turn()) {
    rows.push_back(with_icon(Icon::watch, button("Show me", [&training] { training.show_stroke(); })));
  }
}

void follow_training(Menu& menu) {
  if (menu.session.training->take_conclusion() && !menu.is_open()) menu.open(attempt_page);
  offer_received_layouts(menu);
}

}  // namespace cuelock::vrclient::pages
