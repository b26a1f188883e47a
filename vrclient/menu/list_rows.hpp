#pragma once

#include "vrclient/menu/menu.hpp"
#include "vrclient/session/wall_clock.hpp"

// What the pages that show a server's lists share.
namespace cuelock::vrclient::pages {

/// Adds as many of `count` rows as fit, and a row that turns to the others. `row` makes each by its index.
void add_list(Page& page, Menu& menu, std::size_t count, std::size_t fit, const std::function<Row(std::size_t)>& row);

/// Opens the same page for the part of the server's list that starts at `from`.
Row next_batch_row(std::string label, Menu& menu, std::int64_t from);

/// Shown until the server has sent the contents of a page.
Page waiting_page(const ServerConnection& server, std::string title);

OpenPage fixed_page(Page page);
/// For words that may be too long for a row, which leads to a page with the whole of them.
Row reading_row(Menu& menu, std::string label, std::string detail, Page whole);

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

}  // namespace cuelock::vrclient::pages
