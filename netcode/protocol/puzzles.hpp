#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "record/puzzle.hpp"

// The messages of docs/reference/puzzles.md, and of the ratings in docs/reference/statistics.md.
namespace cuelock::netcode {
namespace msg {

struct AskPuzzles {
  static constexpr std::string_view type = "ask_puzzles";
  std::optional<record::PuzzleId> before;  ///< A list's `older`.
};
void each_field(Like<AskPuzzles> auto& ask, auto field) {
  field("before", ask.before);
}

struct AskPuzzle {
  static constexpr std::string_view type = "ask_puzzle";
  record::PuzzleId puzzle = 0;
};
void each_field(Like<AskPuzzle> auto& ask, auto field) {
  field("puzzle", ask.puzzle);
}

/// Spends one of the player's tries at the day's puzzle, whether or not a shot follows.
struct StartTry {
  static constexpr std::string_view type = "start_try";
  record::PuzzleId puzzle = 0;
  int number = 1;  ///< From 1. It must be the next, so that a message sent twice costs one try.
};
void each_field(Like<StartTry> auto& start, auto field) {
  field("puzzle", start.puzzle);
  field("number", start.number);
}

struct PuzzleShot {
  static constexpr std::string_view type = "puzzle_shot";
  record::PuzzleId puzzle = 0;
  int number = 0;  ///< Of the try, or 0 in practice.
  Action action;
};
void each_field(Like<PuzzleShot> auto& shot, auto field) {
  field("puzzle", shot.puzzle);
  field("number", shot.number, may_lack);
  field("action", shot.action);
}

struct AskRatings {
  static constexpr std::string_view type = "ask_ratings";
  std::string game;
};
void each_field(Like<AskRatings> auto& ask, auto field) {
  field("game", ask.game);
}

struct PuzzleList {
  static constexpr std::string_view type = "puzzles";
  std::optional<record::PuzzleId> before;  ///< As it was asked for.
  std::optional<record::PuzzleHead> today;
  std::int64_t day_left_ms = 0;
  std::vector<record::PuzzleHead> others;  ///< Newest first.
  std::optional<record::PuzzleId> older;   ///< Where the next page starts, if there is one.
  int solved = 0;                          ///< By this player, of them all.
  int streak = 0;                          ///< Days' puzzles in a row, each solved on its day.
};
void each_field(Like<PuzzleList> auto& list, auto field) {
  field("before", list.before);
  field("today", list.today);
  field("day_left_ms", list.day_left_ms);
  field("others", list.others);
  field("older", list.older);
  field("solved", list.solved);
  field("streak", list.streak);
}

struct PuzzlePage {
  static constexpr std::string_view type = "puzzle";
  record::PuzzleHead head;
  record::Puzzle puzzle;
  int tries_left = 0;                              ///< That would count for the leaderboard.
  std::optional<record::PuzzleSolution> solution;  ///< Only once it can help this player to no place there.
  std::optional<record::PuzzleBoard> board;        ///< Of a day's puzzle.
};
void each_field(Like<PuzzlePage> auto& page, auto field) {
  each_field(page.head, field);
  field("puzzle", page.puzzle);
  field("tries_left", page.tries_left);
  field("solution", page.solution);
  field("board", page.board);
}

struct PuzzleTry {
  static constexpr std::string_view type = "puzzle_try";
  record::PuzzleId puzzle = 0;
  int number = 0;
  Snapshot position;  ///< The puzzle's, with the ball to strike moved a little for this try alone.
  std::int64_t time_ms = 0;
};
void each_field(Like<PuzzleTry> auto& dealt, auto field) {
  field("puzzle", dealt.puzzle);
  field("number", dealt.number);
  field("position", dealt.position);
  field("time_ms", dealt.time_ms);
}

struct PuzzleVerdict {
  static constexpr std::string_view type = "puzzle_verdict";
  record::PuzzleId puzzle = 0;
  int number = 0;
  bool solved = false;
  bool late = false;  ///< The try's time had run out, or another try had begun.
  int margin = 0;
};
void each_field(Like<PuzzleVerdict> auto& verdict, auto field) {
  field("puzzle", verdict.puzzle);
  field("number", verdict.number);
  field("solved", verdict.solved);
  field("late", verdict.late, omitted_if_zero);
  field("margin", verdict.margin, omitted_if_zero);
}

struct RatingAt {
  std::int64_t time_ms = 0;
  double rating = 0;
};
void each_field(Like<RatingAt> auto& point, auto field) {
  field("time_ms", point.time_ms);
  field("rating", point.rating);
}

struct RatingsOverTime {
  static constexpr std::string_view type = "ratings";
  std::string game;
  std::vector<RatingAt> points;  ///< Oldest first.
};
void each_field(Like<RatingsOverTime> auto& ratings, auto field) {
  field("game", ratings.game);
  field("points", ratings.points);
}

}  // namespace msg

using PuzzleRequest = std::variant<msg::AskPuzzles, msg::AskPuzzle, msg::StartTry, msg::PuzzleShot, msg::AskRatings>;
using PuzzleNews =
    std::variant<msg::PuzzleList, msg::PuzzlePage, msg::PuzzleTry, msg::PuzzleVerdict, msg::RatingsOverTime>;

/// The latest that a server has told a player of its puzzles, and of that player's ratings.
struct KnownPuzzles {
  std::int64_t answers = 0;  ///< So far, so that a reader can tell when there is news.
  std::optional<msg::PuzzleList> list;
  std::optional<msg::PuzzlePage> page;
  std::optional<msg::PuzzleTry> dealt;
  std::optional<msg::PuzzleVerdict> verdict;
  std::optional<msg::RatingsOverTime> ratings;

  void take(const PuzzleNews& news);
};

}  // namespace cuelock::netcode
