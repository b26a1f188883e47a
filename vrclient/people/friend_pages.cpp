// Friends, their requests, and blocking.
#include <algorithm>
#include <array>
#include <tuple>

#include <fmt/core.h>

#include "sim/math/hex.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/people/people_pages.hpp"
#include "wording/match_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

Row befriend_row(std::string label, Menu& menu, const PlayerTag& player, bool want) {
  Row row = request_row(std::move(label), menu.session.server, msg::Befriend{player.account, want});
  row.destructive = !want;
  return with_icon(want ? Icon::add_friend : Icon::close, row);
}

Row friend_action_row(Menu& menu, const netcode::Person& person) {
  if (const std::optional<MatchId> match = person.match)
    return with_icon(Icon::watch, button("Watch", [&menu, id = *match] { watch(menu, id); }));
  if (person.activity != netcode::Activity::free) return {.label = "Cannot play now"};
  return with_icon(Icon::challenge, button("Challenge", [&menu, player = person.player] {
                     menu.session.server.request(chosen_invite(menu.session, player.account));
                     menu.go({.maker = invitation, .player = player});
                   }));
}

Page friends_page(Menu& menu) {
  const ServerConnection& server = menu.session.server;
  if (!server.status().online) return waiting_page(server, "Friends");
  const msg::FriendList& list = server.community().people.friends;
  std::vector<netcode::Person> friends = list.friends;
  std::ranges::sort(friends, {}, [](const netcode::Person& one) {
    return std::tuple(one.activity == netcode::Activity::offline, std::string_view(one.player.name));
  });
  const msg::Invite invite = chosen_invite(menu.session, std::nullopt);
  Page page{"Friends",
            friends.empty()
                ? "To add a friend, find them by name and ask from their profile."
                : fmt::format("Your challenge: {}, race to {}{}. To set up another, open a friend's profile.",
                              wording::match_title(invite.game.value_or(""), invite.ranked), invite.race_to.value_or(1),
                              invite.table ? ", on your own table" : ""),
            {player_search_row(menu)}};
  const auto line = [&](std::size_t index) -> std::tuple<PlayerTag, std::string, Row> {
    if (index < list.asking.size())
      return {list.asking[index], "Asks to be your friend", befriend_row("Accept", menu, list.asking[index], true)};
    index -= list.asking.size();
    if (index < friends.size())
      return {friends[index].player, activity_words(friends[index]), friend_action_row(menu, friends[index])};
    const PlayerTag& asked = list.asked[index - friends.size()];
    return {asked, "Has yet to answer", befriend_row("Withdraw", menu, asked, false)};
  };
  // Each line is a player, and then what can be done about them.
  add_list(page, menu, 2 * (list.asking.size() + friends.size() + list.asked.size()), 12, [&](std::size_t index) {
    auto [player, state, action] = line(index / 2);
    action.id = action.label + " " + hex(player.account);
    return half(index % 2 == 0 ? explained(player_row(menu, player, "", "›"), state) : action);
  });
  return page;
}

}  // namespace

Row friends_row(Menu& menu) {
  const msg::FriendList& list = menu.session.server.community().people.friends;
  const auto online = std::ranges::count_if(
      list.friends, [](const netcode::Person& one) { return one.activity != netcode::Activity::offline; });
  Row row = with_icon(Icon::people, link_row("Friends", menu, friends_page));
  if (!list.asking.empty()) {
    row.value.insert(0, fmt::format("{} asking  ", list.asking.size()));
  } else if (online > 0) {
    row.value.insert(0, fmt::format("{} online  ", online));
  }
  return row;
}

void add_friendship_rows(Page& page, Menu& menu, const PlayerTag& player) {
  const netcode::Community& community = menu.session.server.community();
  const msg::FriendList& list = community.people.friends;
  const auto among = [&](const std::vector<PlayerTag>& players) {
    return std::ranges::count(players, player.account, &PlayerTag::account) > 0;
  };
  const auto is_them = [&](const netcode::Person& one) { return one.player.account == player.account; };
  if (!community.people.offered || among(community.blocked)) return;
  if (std::ranges::any_of(list.friends, is_them)) {
    page.rows.push_back(befriend_row("Remove from your friends", menu, player, false));
  } else if (among(list.asking)) {
    page.rows.push_back(half(befriend_row("Accept as a friend", menu, player, true)));
    page.rows.push_back(half(befriend_row("Decline", menu, player, false)));
  } else if (among(list.asked)) {
    page.rows.push_back(befriend_row("Withdraw your friend request", menu, player, false));
  } else if (!player.bot) {
    page.rows.push_back(befriend_row("Ask to be friends", menu, player, true));
  }
}

Row block_row(Menu& menu, const AccountId& player) {
  const bool blocked = std::ranges::count(menu.session.server.community().blocked, player, &PlayerTag::account) > 0;
  Row row = explained(request_row(blocked ? "Unblock" : "Block", menu.session.server, msg::Block{player, !blocked}),
                      "They cannot write or speak to you, befriend you, challenge you or meet you in the queue.");
  row.destructive = !blocked;
  return with_icon(Icon::block, row);
}

}  // namespace cuelock::vrclient::pages
