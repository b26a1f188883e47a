#include "vrclient/puzzles/puzzle_pages.hpp"

#include <fmt/core.h>

#include "analysis/puzzles/puzzle_words.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/puzzles/puzzle_match.hpp"
#include "vrclient/puzzles/puzzles.hpp"
#include "wording/game_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

using record::PuzzleId;

Page puzzle_page(Menu& menu, PuzzleId id);
Page puzzle_list_page(Menu& menu, std::optional<PuzzleId> before);

/// Leads to a page about one puzzle, or one part of the list.
template <class Subject>
Row puzzle_link(std::string label, Menu& menu, Page (*page)(Menu&, Subject), std::type_identity_t<Subject> subject,
                std::string value = "›") {
  return button(
      std::move(label),
      [&menu, page, subject] { menu.go(bound_page([=](Menu& shown) { return page(shown, subject); })); },
      std::move(value));
}

Page awaiting_puzzles(Menu& menu, std::string title) {
  Page page = waiting_page(menu.session.server, std::move(title));
  if (menu.session.puzzles->server_refuses()) page.text = "The server does not send that. It may run an older release.";
  if (menu.session.server.linked()) return page;
  page.text = "Puzzles come from the matches that are played on a server. Connect to one to get today's.";
  if (const std::string& server = menu.session.preferences().server; !server.empty())
    page.rows.push_back(strong(with_icon(Icon::online, button("Connect", [&menu] { connect(menu); }, server))));
  if (menu.browser == nullptr) page.rows.push_back(with_icon(Icon::server, link_row("Choose a server", menu, online)));
  return page;
}

std::string puzzle_tries_words(int tries) {
  return fmt::format("{} {}", tries, tries == 1 ? "try" : "tries");
}

Row puzzle_row(Menu& menu, const record::PuzzleHead& head, std::string label) {
  Row row = puzzle_link(std::move(label), menu, puzzle_page, head.id, head.solved ? "Solved" : "›");
  row.detail = wording::game_title(head.game) + " · " + analysis::puzzle_aim_title(head.aim);
  return with_icon(head.solved ? Icon::accept : Icon::puzzle, row);
}

Page puzzle_list_page(Menu& menu, std::optional<PuzzleId> before) {
  const msg::PuzzleList* list = menu.session.puzzles->list(before);
  if (list == nullptr) return awaiting_puzzles(menu, "Puzzles");
  Page page{"Puzzles", "Each has one best shot."};
  if (list->solved > 0) page.text += fmt::format(" You have solved {}.", list->solved);
  if (list->streak > 1) page.text += fmt::format(" Your streak is {} days.", list->streak);
  if (list->today && !before) {
    page.rows.push_back(strong(with_icon(Icon::today, puzzle_row(menu, *list->today, "Today's puzzle"))));
    const std::int64_t minutes = (list->day_left_ms + minute_ms - 1) / minute_ms;
    page.footnote = fmt::format("The next comes in {} h {} min.", minutes / 60, minutes % 60);
  } else if (!before) {
    page.rows.push_back(
        {.label = "Today's puzzle", .detail = "The server is still looking for one.", .icon = Icon::today});
  }
  add_list(page, menu, list->others.size() + (list->older ? 1 : 0), 5, [&](std::size_t index) {
    if (index == list->others.size()) return puzzle_link("Older puzzles", menu, puzzle_list_page, list->older);
    return puzzle_row(menu, list->others[index], analysis::puzzle_title(list->others[index]));
  });
  return page;
}

Page puzzle_board_page(Menu& menu, PuzzleId id) {
  const ShownPuzzle* shown = menu.session.puzzles->puzzle(id);
  if (shown == nullptr || !shown->page.board) return awaiting_puzzles(menu, "Leaderboard");
  const record::PuzzleBoard& board = *shown->page.board;
  Page page{"Leaderboard", fmt::format("Solved by {} of {} who tried.", board.solvers, board.players)};
  if (board.players == 0) page.text = "Nobody has tried it yet.";
  if (board.own) page.text += fmt::format(" You are number {}.", board.own->rank);
  page.footnote =
      "Fewest tries first. Then the margin: how often the shot would still work with a club player's errors.";
  add_list(page, menu, board.rungs.size(), 7, [&](std::size_t index) {
    const record::PuzzleRung& rung = board.rungs[index];
    return player_row(menu, rung.player, fmt::format("{}.  ", rung.rank),
                      fmt::format("{} · {}%", puzzle_tries_words(rung.tries), rung.margin));
  });
  return page;
}

Page puzzle_solution_page(Menu& menu, PuzzleId id) {
  Puzzles& puzzles = *menu.session.puzzles;
  const ShownPuzzle* shown = puzzles.puzzle(id);
  if (shown == nullptr || !shown->page.solution) return awaiting_puzzles(menu, "The solution");
  Page page{"The solution",
            shown->solution,
            {half(strong(with_icon(Icon::play, button("Watch it", [&puzzles] { puzzles.show_solution(); })))),
             half(with_icon(Icon::cue, button("Play it", [&puzzles] { puzzles.practise(); })))}};
  page.picture = shown->solution_picture;
  if (const std::optional<MatchId> match = shown->page.solution->match) {
    page.rows.push_back(
        with_icon(Icon::watch, button("The match that it comes from", [&menu, match] { watch(menu, *match); })));
  } else {
    page.footnote = "The position is from a match between two of the server's bots.";
  }
  return page;
}

/// What has just happened on the table, or else where the player stands.
std::string puzzle_standing_words(Menu& menu, const msg::PuzzlePage& page) {
  const auto* match = menu.session.current.as<PuzzleMatch>();
  const bool played = match != nullptr && match->id() == page.head.id && match->ended() && !match->demonstrates();
  std::string words = played ? "\n" + match->exercise()->verdict : "";
  if (page.board && page.board->own) {
    const record::PuzzleRung& own = *page.board->own;
    return words + fmt::format("{}You are number {} of {}, with {} and a margin of {}%.", played ? " " : "\n", own.rank,
                               page.board->players, puzzle_tries_words(own.tries), own.margin);
  }
  return !played && page.head.solved ? "\nYou have solved it." : words;
}

Page puzzle_page(Menu& menu, PuzzleId id) {
  Puzzles& puzzles = *menu.session.puzzles;
  const ShownPuzzle* shown = puzzles.puzzle(id);
  if (shown == nullptr) return awaiting_puzzles(menu, "Puzzle");
  const msg::PuzzlePage& sent = shown->page;
  Page page{analysis::puzzle_title(sent.head), fmt::format("{}: {}.{}", wording::game_title(sent.puzzle.game),
                                                           shown->goal, puzzle_standing_words(menu, sent))};
  page.picture = shown->picture;
  if (!shown->state) return page;
  if (puzzles.waiting() || (sent.tries_left > 0 && !menu.session.server.status().online)) {
    page.rows.push_back({waiting_page(menu.session.server, "").text});
  } else if (sent.tries_left > 0) {
    const std::string label = fmt::format("Start try {} of {}", sent.head.tries + 1, sent.head.tries + sent.tries_left);
    page.rows.push_back(strong(with_icon(Icon::play, button(label, [&puzzles] { puzzles.start_try(); }))));
    page.rows.back().id = "Start";
    page.footnote = "A try is timed, and counts once it starts. The cue ball lies a little differently in each.";
  } else if (sent.solution) {
    if (sent.head.tries > 0) page.footnote = "Your tries are over. You can still play it, but not for the leaderboard.";
    page.rows.push_back(half(strong(with_icon(Icon::cue, button("Play it", [&puzzles] { puzzles.practise(); })))));
    page.rows.push_back(half(with_icon(Icon::hint, puzzle_link("Solution", menu, puzzle_solution_page, id))));
  } else {
    page.footnote = "The solution comes when the time of your last try is up.";
  }
  if (sent.board) page.rows.push_back(with_icon(Icon::ladder, puzzle_link("Leaderboard", menu, puzzle_board_page, id)));
  return page;
}

Page puzzle_on_table(Menu& menu) {
  const auto* match = menu.session.current.as<PuzzleMatch>();
  if (match == nullptr) return home(menu);
  const auto leave = [&menu] {
    menu.session.offline.practise();
    menu.open();
  };
  if (match->counted() && !match->ended()) {
    return {match->exercise()->title,
            match->exercise()->goal + ".\n" + match->exercise()->progress + ". The time runs on in the menu.",
            {strong(with_icon(Icon::cue, closing_row("Back to the table", menu))),
             with_icon(Icon::settings, link_row("Settings", menu, settings)),
             destructive(with_icon(Icon::leave, button("Give up this try", leave)))}};
  }
  Page page = puzzle_page(menu, match->id());
  page.rows.push_back(half(with_icon(Icon::list, puzzle_link("Puzzles", menu, puzzle_list_page, std::nullopt))));
  page.rows.push_back(half(with_icon(Icon::leave, button("Leave", leave))));
  return page;
}

}  // namespace

void add_puzzles_row(Page& page, Menu& menu) {
  page.rows.push_back(with_icon(Icon::puzzle, puzzle_link("Puzzles", menu, puzzle_list_page, std::nullopt)));
}

PageMaker puzzle_page_at_table(const Menu& menu) {
  return menu.session.current.as<PuzzleMatch>() != nullptr ? puzzle_on_table : nullptr;
}

void add_puzzle_shortcuts(std::vector<Row>& rows, Menu& menu) {
  const auto* match = menu.session.current.as<PuzzleMatch>();
  if (match == nullptr || !match->ended() || !menu.session.current.playback().settled(*match)) return;
  rows.push_back(strong(with_icon(Icon::puzzle, button("Continue", [&menu] { menu.open(); }))));
}

void follow_puzzle(Menu& menu) {
  if (menu.session.puzzles->take_start()) menu.close();
  if (menu.session.puzzles->take_end() && !menu.is_open()) menu.open();
}

}  // namespace cuelock::vrclient::pages
