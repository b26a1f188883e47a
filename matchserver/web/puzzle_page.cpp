#include "analysis/puzzles/puzzle_words.hpp"
#include "matchserver/puzzles/puzzle_day.hpp"
#include "matchserver/puzzles/puzzle_lookups.hpp"
#include "matchserver/web/pages.hpp"
#include "matchserver/web/shared_values.hpp"
#include "wording/game_words.hpp"

namespace cuelock::matchserver::web {
namespace {

Values puzzle_board_values(const record::PuzzleBoard& board) {
  const auto rung_values = [](const record::PuzzleRung& rung) {
    return Values{
        {"rank", rung.rank}, {"player", player_values(rung.player)}, {"tries", rung.tries}, {"margin", rung.margin}};
  };
  return {{"players", board.players}, {"solvers", board.solvers}, {"rungs", table_of(board.rungs, rung_values)}};
}

Values shown_puzzle_values(const msg::PuzzlePage& page, const MatchState& state) {
  Values values{{"game", wording::game_title(page.puzzle.game)},
                {"goal", analysis::puzzle_goal_words(state, page.puzzle.goal)},
                {"diagram", analysis::puzzle_diagram(state, page.puzzle)},
                {"board", page.board ? puzzle_board_values(*page.board) : Values()},
                {"solution", Values()}};
  if (const std::optional<record::PuzzleSolution>& solution = page.solution) {
    values["solution"] = {{"words", analysis::puzzle_solution_words(state, page.puzzle, solution->shot)},
                          {"paths", analysis::puzzle_diagram(state, page.puzzle, &solution->shot)},
                          {"match", solution->match ? Values(*solution->match) : Values()}};
  }
  return values;
}

}  // namespace

WebPage serve_puzzle(const PageRequest& request) {
  if (request.arguments.size() > 1) return request.no_such_page();
  const msg::PuzzleList list = puzzle_list(request.database, std::nullopt, request.number("before"), request.unix_ms);
  const std::optional<record::PuzzleId> todays = list.today ? std::optional(list.today->id) : std::nullopt;
  const std::optional<record::PuzzleId> id = request.arguments.empty() ? todays : whole_number(request.arguments[0]);
  const auto page = id ? puzzle_page(request.database, std::nullopt, *id, request.unix_ms) : std::nullopt;
  if (!page && !request.arguments.empty()) return request.failure(404, "There is no such puzzle.");
  if (request.api) {
    return page ? PageRequest::json(netcode::Announcement(netcode::PuzzleNews(*page)))
                : request.failure(404, "Today's puzzle is not ready yet.");
  }

  const auto other_values = [](const record::PuzzleHead& head) {
    return Values{{"id", head.id},
                  {"name", analysis::puzzle_title(head)},
                  {"game", wording::game_title(head.game)},
                  {"aim", analysis::puzzle_aim_title(head.aim)}};
  };
  PageContent content{"puzzle.html", page && id != todays ? analysis::puzzle_title(page->head) : "Today's puzzle"};
  content.values = {{"title", content.title},
                    {"today", id == todays},
                    {"tries", puzzle_tries_a_day},
                    {"ends", time_values(request.unix_ms + list.day_left_ms)},
                    {"others", table_of(list.others, other_values)},
                    {"older", list.older ? Values(*list.older) : Values()}};
  if (page) {
    const auto shown =
        page->solution ? analysis::solvable_state(page->puzzle, *page->solution) : analysis::puzzle_state(page->puzzle);
    if (!shown) return request.failure(404, "That puzzle can no longer be shown: " + shown.error() + ".");
    content.values["puzzle"] = shown_puzzle_values(*page, *shown);
    content.description = analysis::puzzle_goal_words(*shown, page->puzzle.goal) + ".";
  }
  return request.html(content);
}

}  // namespace cuelock::matchserver::web
