#pragma once

#include "vrclient/menu/list_rows.hpp"

// What the pages about one tournament share.
namespace cuelock::vrclient::pages {

/// Null until the one that the page on top asks for has come.
const TournamentView* shown_tournament(Menu& menu);

/// Makes a page of the tournament once that has come.
template <Page (*Make)(Menu&, const TournamentView&)>
Page of_tournament(Menu& menu) {
  const TournamentView* view = shown_tournament(menu);
  return view != nullptr ? Make(menu, *view) : waiting_page(menu.session.server, "Tournament");
}

/// Opens another page about the same tournament.
std::function<void()> opener(Menu& menu, PageMaker part, std::optional<int> item = {});
Row part_row(std::string label, Menu& menu, PageMaker part);
/// Steps the open page's `item` through `count` choices.
Row item_row(std::string label, Menu& menu, std::string value, int item, std::size_t count);
/// It watches the match, if there is one.
Row fixture_row(Menu& menu, const Tournament& tournament, const Fixture& fixture);

/// With marks for a substitute and a bot.
std::string entry_words(const Entrant& entrant);
std::string side_words(const Tournament& tournament, const Fixture& fixture, Seat side);
/// Those that are not empty, with dots between them.
std::string dotted(const std::vector<std::string>& parts);

// draw_pages.cpp
Page draw(Menu& menu, const TournamentView& view);
Page entrants(Menu& menu, const TournamentView& view);
Page waiting_list(Menu& menu, const TournamentView& view);
Page overall_standings(Menu& menu, const TournamentView& view);
Page tables(Menu& menu, const TournamentView& view);

// trail_pages.cpp
Page plan(Menu& menu, const TournamentView& view);
Page announcements(Menu& menu, const TournamentView& view);
Page trail(Menu& menu, const TournamentView& view);

// league_pages.cpp
Page own_matches(Menu& menu, const TournamentView& view);
Page calendar(Menu& menu, const TournamentView& view);

}  // namespace cuelock::vrclient::pages
