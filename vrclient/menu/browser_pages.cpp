// The rows that differ between the program and a browser's page.
#include "vrclient/menu/browser_controls.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/people/people_pages.hpp"

namespace cuelock::vrclient::pages {

Row headset_row(Menu& menu) {
  return with_icon(Icon::headset, button(menu.browser != nullptr ? "Enter VR" : "Switch to the headset",
                                         [&menu] { menu.leaving = Menu::Leaving::for_headset; }));
}

bool may_enter_vr(const Menu& menu) {
  return menu.browser != nullptr && menu.headset == nullptr && menu.browser->offers_headset();
}

Row quit_row(Menu& menu) {
  const auto quit = [&menu] { menu.leaving = Menu::Leaving::quit; };
  if (menu.browser == nullptr) return with_icon(Icon::quit, destructive(button("Quit", quit)));
  return with_icon(Icon::leave, destructive(button(menu.headset != nullptr ? "Leave VR" : "Back to the site", quit)));
}

void add_browser_rows(Page& page, Menu& menu) {
  BrowserControls* browser = menu.browser;
  if (browser == nullptr || menu.headset != nullptr) return;
  const auto put_ball_down = [&shooter = menu.shooter] {
    if (shooter.carried()) shooter.click();
  };
  page.rows.insert(page.rows.begin(), strong(with_icon(Icon::play, closing_row("Take a shot", menu, put_ball_down))));
  if (may_enter_vr(menu)) page.rows.insert(page.rows.begin() + 1, headset_row(menu));
  if (browser->offers_installing()) {
    page.rows.push_back(explained(with_icon(Icon::save, button("Install as an app", [browser] { browser->install(); })),
                                  "Practice and the bots need no network."));
  }
}

Page linked_room(Menu& menu) {
  if (std::optional<Page> room = shown_room(menu)) return *std::move(room);
  GameSession& session = menu.session;
  const auto try_again = [&session, code = menu.top().code] {
    if (!session.server.linked()) session.online.join();
    session.server.request_when_online(msg::Join{code});
  };
  const LinkStatus& status = session.server.status();
  Page page{"Room " + menu.top().code, "Connecting…"};
  if (session.server.linked() && !status.online) return page;
  page.text = status.online ? "The match starts as soon as the host is ready. If nothing happens, the room has closed "
                              "or the link is wrong: ask for a new one."
                            : "Offline: " + status.failure;
  page.rows = {strong(with_icon(Icon::practice, closing_row("Practise while you wait", menu))),
               with_icon(Icon::repeat, button("Try again", try_again))};
  if (status.online) page.rows.push_back(join_room_row("Enter another code", menu));
  return page;
}

void connect(Menu& menu) {
  GameSession& session = menu.session;
  if (session.server.linked()) return;
  const auto join = [&session] { session.online.join(); };
  session.preferences().name == Preferences().name ? ask_for_name(menu, join) : join();
}

}  // namespace cuelock::vrclient::pages
