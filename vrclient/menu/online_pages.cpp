// Connecting, and the ways to find an opponent: the queue, a private room and a challenge.
#include <fmt/core.h>

#include "sim/input_error.hpp"
#include "vrclient/menu/browser_controls.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/menu/scoreboard.hpp"
#include "vrclient/people/people_pages.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"
#include "wording/option_words.hpp"
#include "wording/table_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

Row server_row(Menu& menu) {
  const auto accept = [&menu](const std::string& text) -> std::optional<std::string> {
    try {
      netcode::parse_address(text);
    } catch (const InputError& error) {
      return error.what();
    }
    menu.session.preferences().server = text;
    return std::nullopt;
  };
  const std::string& server = menu.session.preferences().server;
  return with_icon(
      Icon::server,
      button("Server", [&menu, &server, accept] { menu.ask({"The server's address", server, 260, accept}); }, server));
}

std::string offer_words(const Lobby& lobby, const std::string& game) {
  const auto offer = lobby.games.find(game);
  if (offer == lobby.games.end()) return "This server does not offer " + wording::game_title(game) + ".";
  const auto known = lobby.ratings.find(game);
  const Rating rating = known == lobby.ratings.end() ? Rating() : known->second;
  std::string words = fmt::format("Your rating: {}\n{}", wording::rating_words(rating.rating, is_provisional(rating)),
                                  capital(wording::options_words(find_game(game), offer->second.options, {})));
  if (const auto spec = table_spec(offer->second.table)) {
    const std::string name = offer->second.table_style.value_or(TableStyle()).name;
    words += "\n" + (name.empty() ? "Table: " + wording::bed_words(spec->bed) : name);
  }
  return words;
}

Row queue_row(std::string label, ServerConnection& server, const Preferences& chosen,
              const std::optional<std::string>& game) {
  return button(std::move(label), [&server, &chosen, game] {
    if (ServerLink* link = server.link()) link->queue(game, chosen.same_input, chosen.meet_bots);
  });
}

Page queueing(Menu& menu, const std::string& game) {
  GameSession& session = menu.session;
  Page page{"Looking for an opponent",
            wording::match_title(game, true) + "\n" + offer_words(session.server.lobby(), game),
            {strong(with_icon(Icon::practice, closing_row("Practise while you wait", menu))),
             destructive(with_icon(
                 Icon::leave, queue_row("Leave the queue", session.server, session.preferences(), std::nullopt)))}};
  if (session.server.status().cool_down_ms > 0) {
    page.title = "Cooling down";
    page.text += "\n\nYou have left matches unfinished, so the search starts in " +
                 wording::minutes_words(session.server.status().cool_down_ms) + ". You keep your place until then.";
  }
  return page;
}

Page invited(Menu& menu, const msg::Invitation& invitation) {
  Page page{
      "Your room is open",
      invitation_terms(invitation) + "\nGive this code to your opponent. Once you are playing, it lets others watch.",
      {strong(with_icon(Icon::practice, closing_row("Practise while you wait", menu)))}};
  if (const std::optional<PlayerTag>& guest = invitation.guest) {
    page.title = "Challenge sent";
    page.text = invitation_terms(invitation) + "\nWaiting for " + name_words(*guest) + " to answer…";
  } else {
    page.code = invitation.code;
    if (invitation.listed) page.text += "\nThe lobby lists it, so anyone may join or watch.";
    const std::string link = "https://" + menu.session.server.address().text() + "/play?room=" + invitation.code;
    page.footnote = "This link puts them at the table, in any browser:\n" + link;
    if (BrowserControls* browser = menu.browser; browser != nullptr && menu.headset == nullptr) {
      page.rows.front().strong = false;
      page.rows.insert(
          page.rows.begin(),
          strong(with_icon(Icon::link, button("Share the link", [browser, link] { browser->share(link); }))));
    }
  }
  if (invitation.table) page.text += "\nIt is on your own table, which your guest sees before accepting.";
  page.rows.push_back(
      destructive(with_icon(Icon::close, request_row(invitation.guest ? "Withdraw the challenge" : "Close the room",
                                                     menu.session.server, msg::Invite{}))));
  return page;
}

Page rooms(Menu& menu) {
  if (std::optional<Page> room = shown_room(menu)) return *std::move(room);
  const auto look_on = [](const std::string& code) -> netcode::Request { return msg::Watch{.code = code}; };
  return {"Private rooms",
          "A room has a short code, and takes whoever has it.",
          {with_icon(Icon::add, link_row("Open a room", menu, invitation)), join_room_row("Join a room", menu),
           with_icon(Icon::watch, code_row("Watch a room's match", menu, "The room's code", look_on))}};
}

Page live(Menu& menu) {
  const std::optional<std::vector<Summary>>& matches = menu.session.server.community().live;
  if (!matches) return waiting_page(menu.session.server, "Watch");
  const std::vector<Summary>& all = *matches;
  Page page{"Watch",
            all.empty() ? "No ranked match is being played now." : "Ranked matches that are being played now."};
  add_list(page, menu, all.size(), 6, [&](std::size_t index) { return summary_row(menu, all[index]); });
  return page;
}

Row look_row(std::string label, Menu& menu, PageMaker page, netcode::Topic topic) {
  return half(button(std::move(label), [&menu, page, topic] { menu.go({page, msg::Look{.topic = topic}}); }, "›"));
}

Page challenge(Menu& menu) {
  const std::vector<msg::Invitation>& all = menu.session.server.community().challenges;
  const auto open = std::ranges::find(all, menu.top().code, &msg::Invitation::code);
  if (open == all.end()) return {"Challenge", "It is no longer open."};
  const auto refuse = [&menu](const netcode::Request& request) {
    return [&menu, request] {
      menu.session.server.request(request);
      menu.back();
    };
  };
  Page page = offer_page(menu, name_words(open->host) + " challenges you", *open);
  page.rows.push_back(
      half(destructive(with_icon(Icon::close, button("Decline", refuse(msg::Join{open->code, false}))))));
  page.rows.push_back(
      half(destructive(with_icon(Icon::block, button("Block this player", refuse(msg::Block{open->host.account}))))));
  return page;
}

void add_hosting_rows(Page& page, Menu& menu, bool is_room) {
  Preferences& chosen = menu.session.preferences();
  if (!chosen.ranked && menu.session.offline.has_own_table()) {
    page.rows.push_back(explained(with_icon(Icon::table, toggle("On your own table", chosen.host_own_table)),
                                  "The one that you practise on. Your guest sees it before accepting."));
  }
  if (!is_room) return;
  page.rows.push_back(explained(with_icon(Icon::people, toggle("List it in the lobby", chosen.list_room)),
                                chosen.list_room ? "Anyone may then join it, or watch." : ""));
}

Page not_connected(Menu& menu) {
  GameSession& session = menu.session;
  const std::string& failure = session.server.status().failure;
  Page page{"Play online", failure.empty() || session.notices.text().ends_with(failure)
                               ? "There is no password: your key is made on first use."
                               : "Offline: " + failure};
  if (menu.browser != nullptr) {
    page.rows = {strong(with_icon(Icon::online, button("Connect", [&menu] { connect(menu); }))), key_row(menu)};
  } else {
    page.rows = {server_row(menu),
                 strong(with_icon(Icon::online, button("Connect", [&session] { session.online.join(); }))),
                 sign_up_link_row(menu)};
    if (!session.preferences().used_servers.empty()) page.rows.insert(page.rows.end() - 1, used_servers_row(menu));
  }
  return page;
}

}  // namespace

Row challenge_row(Menu& menu) {
  const msg::Invitation& first = menu.session.server.community().challenges.front();
  const auto read = [&menu, code = first.code] {
    const OpenPage target{.maker = challenge, .code = code};
    menu.is_open() ? menu.go(target) : menu.open(target);
  };
  return strong(with_icon(Icon::challenge, button("Answer a challenge", read, name_words(first.host))));
}

Page ready_check(Menu& menu) {
  GameSession& session = menu.session;
  const auto accept = [&session] {
    session.server.request(msg::Ready{true});
    session.notices.show("Waiting for your opponent…");
  };
  const msg::ReadyCheck check = session.server.community().ready_check.value_or(msg::ReadyCheck());
  return {"Your match is ready",
          fmt::format("{}\nIt starts when you both say so. Answer within {} seconds.", check.text,
                      (check.wait_ms + 500) / 1000),
          {strong(with_icon(Icon::accept, closing_row("Ready", menu, accept))),
           destructive(with_icon(
               Icon::close, closing_row("Not now", menu, [&session] { session.server.request(msg::Ready{false}); })))}};
}

Page invitation(Menu& menu) {
  GameSession& session = menu.session;
  Preferences& chosen = session.preferences();
  const std::optional<PlayerTag>& guest = menu.top().player;
  const std::optional<AccountId> to = guest ? std::optional(guest->account) : std::nullopt;
  if (const std::optional<msg::Invitation>& open = session.server.community().invitation) {
    if (const std::optional<PlayerTag>& asked = open->guest; asked ? to == asked->account : !to) {
      return invited(menu, *open);
    }
  }
  const Game& game = session.offline.game();
  const MatchOptions standard = standard_online_options(session);
  const msg::Invite invite = chosen_invite(session, to);
  const PlayerNames names{chosen.name, guest ? guest->name : "your guest"};
  Page page{guest ? "Challenge " + name_words(*guest) : "Open a room",
            capital(wording::options_words(&game, invite.options.value_or(standard), names)) + ".",
            {strong(with_icon(Icon::challenge,
                              request_row(guest ? "Send the challenge" : "Get a code", menu.session.server, invite))),
             game_row(menu), race_row(menu),
             explained(with_icon(Icon::ladder, button(
                                                   "Match", [&chosen] { chosen.ranked = !chosen.ranked; },
                                                   chosen.ranked ? "Ranked" : "Friendly")),
                       chosen.ranked ? "Ratings move, and the record is public. The options are the server's."
                                     : "No rating moves.")}};
  if (!chosen.ranked) page.rows.push_back(options_row(menu, MatchKind::online));
  if (session.server.community().people.offered) add_hosting_rows(page, menu, !guest);
  return page;
}

Page online(Menu& menu) {
  GameSession& session = menu.session;
  Preferences& chosen = session.preferences();
  const LinkStatus& status = session.server.status();
  if (!session.server.linked()) return not_connected(menu);
  const Row leave = destructive(with_icon(Icon::offline, button("Disconnect", [&session] { session.online.leave(); })));
  if (!status.online) return {"Play online", "Connecting to " + chosen.server + "…", {leave}};
  if (key_needs_backup(menu) && !menu.backup_put_off) return backup_prompt(menu);
  const Row watch_row = with_icon(Icon::watch, look_row("Watch", menu, live, netcode::Topic::live));
  const Row ladder_row = with_icon(Icon::ladder, look_row("Leaderboard", menu, ladder, netcode::Topic::ladder));
  const bool has_people = session.server.community().people.offered;
  if (status.queued) {
    Page page = queueing(menu, *status.queued);
    if (has_people) page.rows.insert(page.rows.end(), {half(lobby_row(menu)), half(friends_row(menu))});
    page.rows.insert(page.rows.end(), {watch_row, ladder_row});
    return page;
  }
  const char* same = session.online.input() == InputKind::vr ? "Only players in VR" : "Only players with no headset";
  Page page{
      "Play online",
      chosen.server + "\n" + offer_words(session.server.lobby(), chosen.game),
      {strong(with_icon(Icon::search, queue_row("Find a match", session.server, chosen, chosen.game))), game_row(menu),
       with_icon(Icon::people, toggle(same, chosen.same_input)),
       explained(with_icon(Icon::bot, toggle("Bots too", chosen.meet_bots)),
                 chosen.meet_bots ? "A match with a bot is not rated." : ""),
       half(with_icon(Icon::room, link_row("Private rooms", menu, rooms))),
       with_icon(Icon::trophy, look_row("Tournaments", menu, tournaments, netcode::Topic::tournaments)), watch_row,
       ladder_row, half(with_icon(Icon::person, link_row("Your account", menu, account))), half(leave)}};
  page.rows.front().value = "Ranked";
  if (has_people)
    page.rows.insert(std::ranges::find_if(page.rows, &Row::half), {half(lobby_row(menu)), half(friends_row(menu))});
  if (const std::optional<msg::Invitation>& open = session.server.community().invitation) {
    const OpenPage target{.maker = invitation, .player = open->guest};
    page.rows.push_back(with_icon(
        Icon::room, button(open->guest ? "Your challenge" : "Your room", [&menu, target] { menu.go(target); }, "›")));
  }
  if (!session.inbox.messages().empty()) page.rows.push_back(messages_row(menu));
  if (!session.server.community().challenges.empty()) page.rows.insert(page.rows.begin(), challenge_row(menu));
  return page;
}

}  // namespace cuelock::vrclient::pages
