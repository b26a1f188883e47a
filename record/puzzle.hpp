#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/formats/field_list.hpp"
#include "sim/league/ladder.hpp"

// Puzzles as they are stored and sent. analysis/puzzles finds and judges them.
namespace cuelock::record {

using PuzzleId = std::int64_t;

enum class PuzzleAim {
  pot,       ///< Score with that ball.
  position,  ///< The same, and stop the struck ball in the ring.
  score,     ///< In any way, such as a cannon.
  win,       ///< The frame.
  snooker,   ///< Leave the opponent no straight way to a ball on.
};
constexpr std::array<std::string_view, 5> puzzle_aim_names{"pot", "position", "score", "win", "snooker"};
constexpr const auto& names_of(PuzzleAim /*any*/) {
  return puzzle_aim_names;
}

struct PuzzleGoal {
  PuzzleAim aim = PuzzleAim::score;
  std::optional<std::string> ball;
  Place centre;  ///< Of the ring.
  int radius_um = 0;
  bool operator==(const PuzzleGoal&) const = default;
};
void each_field(Like<PuzzleGoal> auto& goal, auto field) {
  field("aim", goal.aim);
  field("ball", goal.ball);
  field("x_um", goal.centre.x_um, omitted_if_zero);
  field("y_um", goal.centre.y_um, omitted_if_zero);
  field("radius_um", goal.radius_um, omitted_if_zero);
}

/// It names nobody, so closing an account leaves nothing to take out of it.
struct Puzzle {
  std::string game;
  MatchOptions options;
  TableValues table;
  std::optional<TableStyle> table_style;
  Snapshot position;
  PuzzleGoal goal;
  int chance = 0;  ///< Of 100 tries at the solution with a club player's errors, how many meet the goal.
  bool operator==(const Puzzle&) const = default;
};
void each_field(Like<Puzzle> auto& puzzle, auto field) {
  field("game", puzzle.game);
  field("options", puzzle.options);
  field("table", puzzle.table);
  field("table_style", puzzle.table_style);
  field("position", puzzle.position);
  field("goal", puzzle.goal);
  field("chance", puzzle.chance);
}

struct PuzzleSolution {
  Action shot;
  std::optional<MatchId> match;  ///< Empty if two of the server's bots played it, off the record.
  std::int64_t seq = 0;          ///< Of the shot that was played from the position.
  bool operator==(const PuzzleSolution&) const = default;
};
void each_field(Like<PuzzleSolution> auto& solution, auto field) {
  field("shot", solution.shot);
  field("match", solution.match);
  field("seq", solution.seq);
}

/// One puzzle in a list, with what one player has done at it.
struct PuzzleHead {
  PuzzleId id = 0;
  std::optional<std::int64_t> day;  ///< That it is or was the puzzle of, counted from 1 January 1970 in UTC.
  std::string game;
  PuzzleAim aim = PuzzleAim::score;
  int tries = 0;  ///< For the leaderboard.
  bool solved = false;
  bool operator==(const PuzzleHead&) const = default;
};
void each_field(Like<PuzzleHead> auto& head, auto field) {
  field("id", head.id);
  field("day", head.day);
  field("game", head.game);
  field("aim", head.aim);
  field("tries", head.tries, may_lack);
  field("solved", head.solved, may_lack);
}

struct PuzzleRung {
  PlayerTag player;
  int rank = 0;
  int tries = 0;
  int margin = 0;  ///< As `Puzzle::chance`, for the shot that this player played.
  bool operator==(const PuzzleRung&) const = default;
};
void each_field(Like<PuzzleRung> auto& rung, auto field) {
  field("player", rung.player);
  field("rank", rung.rank);
  field("tries", rung.tries);
  field("margin", rung.margin);
}

struct PuzzleBoard {
  int players = 0;  ///< Who have tried.
  int solvers = 0;
  std::vector<PuzzleRung> rungs;  ///< From the top.
  std::optional<PuzzleRung> own;
  bool operator==(const PuzzleBoard&) const = default;
};
void each_field(Like<PuzzleBoard> auto& board, auto field) {
  field("players", board.players);
  field("solvers", board.solvers);
  field("rungs", board.rungs);
  field("own", board.own);
}

}  // namespace cuelock::record
