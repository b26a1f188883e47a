#include "vrclient/menu/list_rows.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/math/hex.hpp"
#include "vrclient/menu/pages.hpp"
#include "wording/game_words.hpp"

namespace cuelock::vrclient::pages {

void add_list(Page& page, Menu& menu, std::size_t count, std::size_t fit, const std::function<Row(std::size_t)>& row) {
  const std::size_t page_count = std::max<std::size_t>((count + fit - 1) / fit, 1);
  const std::size_t list_page = std::min(menu.top().list_page, page_count - 1);
  // Above the list, where it stays under the pointer however short the last page is.
  if (page_count > 1) {
    page.rows.push_back(
        stepper("Page", fmt::format("{} of {}", list_page + 1, page_count), [&menu, list_page, page_count](int step) {
          menu.top().list_page = (list_page + page_count + step) % page_count;
        }));
  }
  for (std::size_t index = list_page * fit; index < std::min(count, (list_page + 1) * fit); ++index) {
    page.rows.push_back(row(index));
  }
}

Row next_batch_row(std::string label, Menu& menu, std::int64_t from) {
  OpenPage next{menu.top().maker, menu.top().look};
  if (next.look) next.look->from = from;
  return button(std::move(label), [&menu, next] { menu.go(next); }, "›");
}

Page waiting_page(const ServerConnection& server, std::string title) {
  if (server.status().online) return {std::move(title), "Asking the server…"};
  return {std::move(title), server.linked() ? "Connecting to the server…" : "There is no connection to the server."};
}

OpenPage fixed_page(Page page) {
  return {.maker = [](Menu& menu) { return menu.top().fixed; }, .fixed = std::move(page)};
}

Row reading_row(Menu& menu, std::string label, std::string detail, Page whole) {
  return explained(button(
                       std::move(label), [&menu, whole = std::move(whole)] { menu.go(fixed_page(whole)); }, "›"),
                   std::move(detail));
}

Row request_row(std::string label, ServerConnection& server, const netcode::Request& request) {
  return button(std::move(label), [&server, request] { server.request(request); });
}

Row code_row(std::string label, Menu& menu, const std::string& title, netcode::Request (*request)(const std::string&)) {
  const auto accept = [&menu, request](const std::string& code) -> std::optional<std::string> {
    const auto fits = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '-' || letter == ' '; };
    if (code.find_first_not_of(" -") == std::string::npos || !std::ranges::all_of(code, fits)) {
      return "a code is made of letters and digits";
    }
    if (menu.is_open()) menu.top().code = code;
    menu.session.server.request(request(code));
    return std::nullopt;
  };
  return button(std::move(label), [&menu, title, accept] { menu.ask({title, "", 32, accept}); }, "›");
}

Row player_row(Menu& menu, const PlayerTag& player, const std::string& prefix, std::string value) {
  Row row = button(
      prefix + name_words(player), [&menu, account = player.account] { open_profile(menu, account); },
      std::move(value));
  row.id = hex(player.account);
  row.strong = player.account == menu.session.server.community().account;
  return row;
}

void watch(Menu& menu, MatchId match) {
  if (menu.session.current.match().kind() == MatchKind::online && !menu.session.current.match().over())
    return menu.session.notices.show("You can watch that once your own match is over.");
  menu.session.server.request(msg::Watch{.match = match});
}

Row summary_row(Menu& menu, const Summary& match) {
  std::string outcome = match.paused ? "paused" : match.status == MatchStatus::live ? "live" : "void";
  if (const std::optional<Seat>& winner = match.winner) outcome = "won by " + match.names[*winner];
  const auto player = [&](Seat seat) {
    return name_words({match.accounts[seat], match.names[seat], match.bots[seat]});
  };
  Row row = button(
      player(0) + " v " + player(1), [&menu, id = match.id] { watch(menu, id); },
      match.winner && match.ending ? (match.winner == 0 ? "W – L" : "L – W")
                                   : fmt::format("{} – {}", match.score[0], match.score[1]));
  row.id = fmt::format("match {}", match.id);
  row.detail = fmt::format("{} · {} · {}", wording::game_title(match.game), time_words(match.started_ms), outcome);
  return row;
}

std::string name_words(const PlayerTag& player) {
  return player.bot ? player.name + " (bot)" : player.name;
}

}  // namespace cuelock::vrclient::pages
