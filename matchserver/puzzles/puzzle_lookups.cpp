#include "matchserver/puzzles/puzzle_lookups.hpp"

#include "matchserver/puzzles/puzzle_day.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::int64_t puzzles_in_a_list = 30;
constexpr std::int64_t rungs_of_a_puzzle = 50;

/// It stands until today has passed with no solution.
int streak_of(std::span<const std::int64_t> days, std::int64_t today) {
  if (days.empty() || days.front() < today - 1) return 0;
  std::size_t streak = 1;
  while (streak < days.size() && days[streak] + 1 == days[streak - 1]) ++streak;
  return static_cast<int>(streak);
}

}  // namespace

msg::PuzzleList puzzle_list(database::Database& database, const std::optional<AccountId>& player,
                            std::optional<record::PuzzleId> before, std::int64_t unix_ms) {
  const std::int64_t today = day_at(unix_ms);
  msg::PuzzleList list{.before = before,
                       .day_left_ms = (today + 1) * day_ms - unix_ms,
                       .others = database::puzzle_heads(database, player, today, before, puzzles_in_a_list + 1)};
  if (const auto id = database::puzzle_of_day(database, today))
    list.today = database::puzzle_head(database, player, *id);
  if (std::ssize(list.others) > puzzles_in_a_list) {
    list.others.pop_back();
    list.older = list.others.back().id;
  }
  if (player) {
    list.solved = database::puzzles_solved(database, *player);
    list.streak = streak_of(database::days_solved(database, *player), today);
  }
  return list;
}

std::optional<msg::PuzzlePage> puzzle_page(database::Database& database, const std::optional<AccountId>& player,
                                           record::PuzzleId id, std::int64_t unix_ms) {
  const std::optional<database::StoredPuzzle> stored = published_puzzle(database, id, unix_ms);
  const std::optional<record::PuzzleHead> head = database::puzzle_head(database, player, id);
  if (!stored || !head) return std::nullopt;
  const auto tries = player ? database::read_tries(database, id, *player) : std::vector<database::StoredTry>();
  msg::PuzzlePage page{*head, stored->puzzle, puzzle_tries_left(*stored, tries, unix_ms)};
  if (shows_solution(*stored, tries, unix_ms)) page.solution = stored->solution;
  if (stored->day) page.board = database::read_board(database, id, player, rungs_of_a_puzzle);
  return page;
}

}  // namespace cuelock::matchserver
