#pragma once

#include <span>
#include <vector>

#include "matchserver/web/page_request.hpp"

namespace cuelock::matchserver::web {

/// The `ratings` of ladder_table.html.
Values rating_rows(std::span<const LadderEntry> rungs);

/// The first page of each ladder that has a player: the people's, and then the bots'.
std::vector<Ladder> ladders_in_use(const PageRequest& request);
/// The `ladders` of ladder_cards.html, with that many players from the top of each.
Values ladder_cards(std::span<const Ladder> ladders, std::size_t players);

}  // namespace cuelock::matchserver::web
