#include "vrclient/browser/page_link.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/core.h>

#include "analysis/practice/saved_layout.hpp"
#include "record/keys.hpp"
#include "sim/input_error.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/training/training_pages.hpp"

namespace cuelock::vrclient {
namespace {

std::string guest_name() {
  std::array<std::uint8_t, 2> random{};
  record::fill_random(random);
  return fmt::format("Guest {}", 1000 + (random[0] * 256 + random[1]) % 9000);
}

void join_room(Menu& menu, std::string code) {
  constexpr std::size_t longest_code = 32;
  GameSession& session = menu.session;
  // A chat program may take the sentence's last mark for part of the link.
  std::erase_if(code, [](unsigned char letter) { return std::isalnum(letter) == 0; });
  if (code.empty() || code.size() > longest_code) return session.notices.show("That link has no room's code in it.");
  if (session.preferences().name == Preferences().name) session.preferences().name = guest_name();
  session.online.join();
  session.server.request_when_online(msg::Join{code});
  menu.open();
  menu.go({.maker = pages::linked_room, .code = code});
}

}  // namespace

void follow_link(Menu& menu, const PageLink& link) {
  GameSession& session = menu.session;
  if (analysis::is_layout_link(link.query)) pages::open_layout_link(menu, link.query);
  if (link.room.empty() && link.sign_up.empty()) {
    if (link.was_online && !session.preferences().seated_online) session.online.join();
    return;
  }
  if (session.preferences().seated_online)
    return session.notices.show("Finish your match first, and then open the link again.");
  // A match against a bot is kept, to be resumed.
  session.offline.practise();
  menu.follow();
  if (!link.room.empty()) return join_room(menu, link.room);
  try {
    session.online.sign_up =
        netcode::parse_sign_up_link(link.sign_up, netcode::parse_address(session.preferences().server));
    menu.open();
    menu.go(pages::sign_up);
  } catch (const InputError& error) {
    session.notices.show(error.what());
  }
}

}  // namespace cuelock::vrclient
