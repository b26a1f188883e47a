#pragma once

#include "vrclient/menu/menu.hpp"

// What the pages that show a server's lists share.
namespace cuelock::vrclient::pages {

/// Adds as many of `count` rows as fit, and a row that turns to the others. `row` makes each by its index.
void add_list(Page& page, Menu& menu, std::size_t count, std::size_t fit, const std::function<Row(std::size_t)>& row);

/// Shown until the server has sent the contents of a page.
Page waiting_page(const ServerConnection& server, std::string title);

/// Sends that request when it is pressed.
Row request_row(std::string label, ServerConnection& server, const netcode::Request& request);
/// Asks for a code, and sends the request that is made of it.
Row code_row(std::string label, Menu& menu, const std::string& title, netcode::Request (*request)(const std::string&));

/// A row that opens a player's profile.
Row player_row(Menu& menu, const PlayerTag& player, const std::string& prefix, std::string value);
/// A row that watches a match, or plays it back.
Row summary_row(Menu& menu, const Summary& match);
void watch(Menu& menu, MatchId match);

/// With a mark if it is a bot.
std::string name_words(const PlayerTag& player);
/// "4 Mar 2027, 19:30", in local time.
std::string time_words(std::int64_t unix_ms);

}  // namespace cuelock::vrclient::pages
