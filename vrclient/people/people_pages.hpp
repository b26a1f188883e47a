#pragma once

#include "vrclient/menu/menu.hpp"

namespace cuelock::vrclient::pages {

// lobby_pages.cpp
Row lobby_row(Menu& menu);
Row player_search_row(Menu& menu);
/// "Playing 9-ball".
std::string activity_words(const netcode::Person& person);
/// Leads to the servers that the player has used.
Row used_servers_row(Menu& menu);

// friend_pages.cpp
Row friends_row(Menu& menu);
/// For a profile: whatever the player can do next about being that one's friend.
void add_friendship_rows(Page& page, Menu& menu, const PlayerTag& player);
Row block_row(Menu& menu, const AccountId& player);

// room_pages.cpp
/// A room, or with `to` a challenge, as the player has set it up.
msg::Invite chosen_invite(const GameSession& session, const std::optional<AccountId>& to);
/// The game and its options.
std::string invitation_terms(const msg::Invitation& invitation);
/// Adds the picture and the particulars of the host's own table, if there is one. False if it cannot be played on.
bool add_hosts_table(Page& page, Menu& menu, const msg::Invitation& invitation);
/// What a guest agrees to, with a row that accepts it.
Page offer_page(Menu& menu, std::string title, const msg::Invitation& invitation);
/// Asks for a code and joins that room. The open page must then give way to `shown_room`.
Row join_room_row(std::string label, Menu& menu);
/// The room whose code the open page has, once the server has shown it.
std::optional<Page> shown_room(Menu& menu);

}  // namespace cuelock::vrclient::pages
