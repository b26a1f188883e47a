// Who is on the server, a search among its players, and the servers that the player has used.
#include <fmt/format.h>

#include "sim/formats/plain_text.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/people/people_pages.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

Row person_row(Menu& menu, const netcode::Person& person) {
  return with_icon(person.player.bot ? Icon::bot : Icon::person,
                   player_row(menu, person.player, "", activity_words(person)));
}

Page listed_room_page(Menu& menu) {
  if (std::optional<Page> room = shown_room(menu)) return *std::move(room);
  return {"Room " + menu.top().code, "If nothing appears, the room has closed."};
}

Row listed_room_row(Menu& menu, const netcode::ListedRoom& room) {
  const bool own = room.host.account == menu.session.server.community().account;
  const auto open = [&menu, own, code = room.code] {
    if (own) return menu.go(invitation);
    menu.session.server.request(msg::PreviewRoom{code});
    menu.go({.maker = listed_room_page, .code = code});
  };
  Row row = with_icon(Icon::room, button(own ? "Your room" : "The room of " + name_words(room.host), open, "›"));
  row.detail = fmt::format("{}, race to {}{}", wording::match_title(room.game, room.ranked), room.race_to,
                           room.own_table ? ", on the host's own table" : "");
  row.id = room.code;
  return row;
}

Row game_queue_row(Menu& menu, const netcode::GameQueue& queue) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> names;
  for (const PlayerTag& player : std::span(queue.players).first(std::min(queue.players.size(), most_named)))
    names.push_back(name_words(player));
  if (queue.count > std::ssize(names)) names.push_back(fmt::format("{} more", queue.count - std::ssize(names)));
  Row row{.label = "Waiting for " + wording::game_title(queue.game),
          .detail = fmt::format("{}", fmt::join(names, ", ")),
          .icon = Icon::clock};
  GameSession& session = menu.session;
  const Game* game = find_game(queue.game);
  if (game == nullptr || session.server.status().queued == queue.game) return row;
  row.value = "Join the queue";
  row.press = [&menu, &session, game] {
    session.offline.choose_game(*game);
    const Preferences& chosen = session.preferences();
    if (ServerLink* link = session.server.link()) link->queue(chosen.game, chosen.same_input, chosen.meet_bots);
    menu.back();
  };
  return row;
}

std::string crowd_words(const msg::LobbyPage& lobby) {
  if (lobby.online <= 1) return "Nobody else is here now. Join a queue or list a room, and practise while you wait.";
  if (lobby.matches == 0) return fmt::format("{} players are online.", lobby.online);
  return fmt::format("{} players are online, and {} {} being played.", lobby.online, lobby.matches,
                     lobby.matches == 1 ? "match is" : "matches are");
}

Page lobby_page(Menu& menu) {
  const std::optional<msg::LobbyPage>& known = menu.session.server.community().people.lobby;
  if (!known) return waiting_page(menu.session.server, "Lobby");
  const msg::LobbyPage& lobby = *known;
  Page page{"Lobby",
            crowd_words(lobby),
            {half(player_search_row(menu)), half(with_icon(Icon::add, link_row("Open a room", menu, invitation)))}};
  const std::size_t offers = lobby.rooms.size() + lobby.queues.size();
  add_list(page, menu, offers + lobby.players.size(), 6, [&](std::size_t index) {
    if (index < lobby.rooms.size()) return listed_room_row(menu, lobby.rooms[index]);
    if (index < offers) return game_queue_row(menu, lobby.queues[index - lobby.rooms.size()]);
    return person_row(menu, lobby.players[index - offers]);
  });
  if (std::ssize(lobby.players) + 1 < lobby.online) page.footnote = "Not everyone is listed. A search finds anyone.";
  return page;
}

Page search_results(Menu& menu) {
  const std::optional<msg::SearchPage>& known = menu.session.server.community().people.search;
  const std::optional<msg::Look>& look = menu.top().look;
  if (!known || !look || known->name != look->name) return waiting_page(menu.session.server, "Find a player");
  const msg::SearchPage& found = *known;
  Page page{"Find a player",
            fmt::format("{} a word that starts with “{}”.", found.players.empty() ? "No name has" : "These names have",
                        found.name),
            {player_search_row(menu)}};
  add_list(page, menu, found.players.size(), 6,
           [&](std::size_t index) { return person_row(menu, found.players[index]); });
  if (found.more) page.footnote = "There are more. Type more of the name.";
  return page;
}

Page used_servers_page(Menu& menu) {
  GameSession& session = menu.session;
  std::vector<std::string>& used = session.preferences().used_servers;
  Page page{"Your servers", used.empty() ? "There are none." : "The latest comes first. Choose one to connect to it."};
  add_list(page, menu, used.size(), 6, [&](std::size_t index) {
    return with_icon(Icon::server, button(used[index], [&menu, &session, address = used[index]] {
                       session.preferences().server = address;
                       session.online.join();
                       menu.back();
                     }));
  });
  if (!used.empty())
    page.rows.push_back(destructive(with_icon(Icon::remove, button("Clear the list", [&used] { used.clear(); }))));
  return page;
}

}  // namespace

std::string activity_words(const netcode::Person& person) {
  const std::string game = person.game ? wording::game_title(*person.game) : "a friendly";
  if (person.activity == netcode::Activity::waiting) return "Waiting for " + game;
  if (person.activity == netcode::Activity::playing) return "Playing " + game;
  return person.activity == netcode::Activity::free ? "Online" : "Offline";
}

Row lobby_row(Menu& menu) {
  const auto open = [&menu] { menu.go({lobby_page, msg::Look{.topic = netcode::Topic::lobby}}); };
  return with_icon(Icon::online, button("Lobby", open, "›"));
}

Row player_search_row(Menu& menu) {
  const auto search = [&menu](const std::string& name) -> std::optional<std::string> {
    if (std::optional<std::string> fault = name_fault(name)) return fault;
    if (menu.is_open() && menu.top().maker == search_results) menu.back();
    menu.go({search_results, msg::Look{.topic = netcode::Topic::search, .name = name}});
    return std::nullopt;
  };
  const auto ask = [&menu, search] { menu.ask({"A name, or the start of one", "", max_name_characters, search}); };
  return with_icon(Icon::search, button("Find a player", ask, "›"));
}

Row used_servers_row(Menu& menu) {
  return with_icon(Icon::history, link_row("Your servers", menu, used_servers_page));
}

}  // namespace cuelock::vrclient::pages
