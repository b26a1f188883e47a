#include "matchserver/puzzles/puzzle_day.hpp"

#include <algorithm>

namespace cuelock::matchserver {

std::optional<database::StoredPuzzle> published_puzzle(database::Database& database, record::PuzzleId id,
                                                       std::int64_t unix_ms) {
  std::optional<database::StoredPuzzle> stored = database::read_puzzle(database, id);
  if (stored && (stored->state != database::PuzzleState::open || stored->day > day_at(unix_ms))) stored.reset();
  return stored;
}

bool awaits_shot(const database::StoredTry& tried, std::int64_t unix_ms) {
  return !tried.shot && unix_ms <= tried.started_ms + puzzle_try_ms + puzzle_try_grace_ms;
}

int puzzle_tries_left(const database::StoredPuzzle& stored, std::span<const database::StoredTry> tries,
                      std::int64_t unix_ms) {
  if (stored.day != day_at(unix_ms) || std::ranges::any_of(tries, &database::StoredTry::solved)) return 0;
  return std::max(puzzle_tries_a_day - static_cast<int>(tries.size()), 0);
}

bool shows_solution(const database::StoredPuzzle& stored, std::span<const database::StoredTry> tries,
                    std::int64_t unix_ms) {
  if (!stored.day || unix_ms > (*stored.day + 1) * day_ms + puzzle_try_ms + puzzle_try_grace_ms) return true;
  return !tries.empty() && !awaits_shot(tries.back(), unix_ms) && puzzle_tries_left(stored, tries, unix_ms) == 0;
}

}  // namespace cuelock::matchserver
