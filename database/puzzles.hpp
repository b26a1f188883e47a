#pragma once

#include <optional>
#include <vector>

#include "database/puzzle_change.hpp"
#include "record/puzzle.hpp"

// Puzzles and players' tries at them. The queries throw as those of queries.hpp do.
namespace cuelock::database {

using record::PuzzleId;

enum class PuzzleState { reserve, open, retired };

struct StoredPuzzle {
  PuzzleId id = 0;  ///< The database gives a new one its own.
  PuzzleState state = PuzzleState::open;
  std::optional<std::int64_t> day;
  std::int64_t mined_ms = 0;
  record::Puzzle puzzle;
  record::PuzzleSolution solution;
};

/// A later write of the same try adds its shot, unless it has one.
struct StoredTry {
  PuzzleId puzzle = 0;
  AccountId account{};
  int number = 0;
  std::int64_t started_ms = 0;
  std::optional<Snapshot> position;
  std::optional<Action> shot;
  std::int64_t shot_ms = 0;
  bool solved = false;
  int margin = 0;
};

struct PuzzleRows {
  std::optional<MatchId> mined;
  std::vector<StoredPuzzle> added;
  std::optional<PuzzleId> retired;                       ///< It loses any day.
  std::optional<std::pair<PuzzleId, std::int64_t>> day;  ///< Nothing changes if that day has a puzzle.
  std::optional<StoredTry> tried;
};

inline PuzzleChange puzzle_change(PuzzleRows rows) {
  return {std::make_shared<const PuzzleRows>(std::move(rows))};
}

/// In any state.
std::optional<StoredPuzzle> read_puzzle(Database& database, PuzzleId id);
std::optional<PuzzleId> puzzle_of_day(Database& database, std::int64_t day);
/// The best of the reserve for that day: a real match's before the bots', and another game than the day before's.
std::optional<PuzzleId> next_of_reserve(Database& database, std::int64_t day);
std::int64_t count_puzzles(Database& database, PuzzleState state);
std::int64_t puzzles_mined_since(Database& database, std::int64_t time_ms);
/// The newest finished ranked match that has not been searched, among the latest `window` matches.
std::optional<MatchId> next_unmined_match(Database& database, std::int64_t window);

/// The open puzzles, without those of `today` or later. Newest first: those before that id, or the latest.
std::vector<record::PuzzleHead> puzzle_heads(Database& database, const std::optional<AccountId>& player,
                                             std::int64_t today, std::optional<PuzzleId> before, std::int64_t count);
std::optional<record::PuzzleHead> puzzle_head(Database& database, const std::optional<AccountId>& player, PuzzleId id);

/// Those for the leaderboard, in order.
std::vector<StoredTry> read_tries(Database& database, PuzzleId puzzle, const AccountId& player);
int puzzles_solved(Database& database, const AccountId& player);
/// The days on which the player solved the day's puzzle, latest first.
std::vector<std::int64_t> days_solved(Database& database, const AccountId& player);
/// Of active people: by fewest tries, then by widest margin, and then by who was first.
record::PuzzleBoard read_board(Database& database, PuzzleId puzzle, const std::optional<AccountId>& player,
                               std::int64_t count);

}  // namespace cuelock::database
