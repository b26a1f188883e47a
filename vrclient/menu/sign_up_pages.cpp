// Following a tournament's sign-up link.
#include <fmt/core.h>

#include "sim/input_error.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/pages.hpp"

namespace cuelock::vrclient::pages {

Row sign_up_link_row(Menu& menu) {
  const auto accept = [&menu](const std::string& text) -> std::optional<std::string> {
    GameSession& session = menu.session;
    try {
      session.online.sign_up = netcode::parse_sign_up_link(
          text, session.server.linked() ? std::optional(session.server.address()) : std::nullopt);
    } catch (const InputError& error) {
      return error.what();
    }
    menu.go(sign_up);
    return std::nullopt;
  };
  const auto ask = [&menu, accept] {
    menu.ask({menu.session.server.linked() ? "The link, or the code at its end" : "The sign-up link", "", 400, accept});
  };
  return with_icon(Icon::link, button("Use a sign-up link", ask, "›"));
}

Page sign_up(Menu& menu) {
  GameSession& session = menu.session;
  const std::optional<netcode::SignUp>& link = session.online.sign_up;
  if (!link) return {"Sign up", "That link has been used."};
  Page page{"Sign up",
            fmt::format("This link enters you in tournament {} at {}.\n\nUse the name that the organiser knows you by. "
                        "There is no password: your key is made on first use.",
                        link->tournament, link->server.text()),
            {name_row(menu)}};
  // The first login makes the account, and takes the name for it.
  if (session.preferences().name == Preferences().name) {
    page.rows.front().label = "Choose your name";
    page.rows.front().value = "›";
    page.rows.front().strong = true;
    return page;
  }
  if (session.current.match().kind() == MatchKind::online && !session.current.match().over()) {
    page.footnote = "Finish your match first.";
    return page;
  }
  page.rows.push_back(strong(with_icon(Icon::trophy, button("Enter the tournament", [&menu, followed = *link] {
                                         menu.session.online.enter(followed);
                                         menu.open_online(tournament_page(followed.tournament, followed.code));
                                       }))));
  add_backup_row(page, menu);
  return page;
}

}  // namespace cuelock::vrclient::pages
