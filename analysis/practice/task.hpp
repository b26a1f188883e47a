#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sim/match/state.hpp"

namespace cuelock::analysis {

/// The centre of a ball must stop inside it.
struct StoppingCircle {
  Vec2 centre;
  double radius = 0;
};

/// What one stroke must do. It is tried again and again, from each side of the table in turn.
struct ShotGoal {
  BallId ball = 1;            ///< To be hit first.
  std::optional<int> pocket;  ///< Where that ball must drop. With none, nothing may.
  bool bank = false;
  int kicks = 0;                ///< The fewest cushions that the cue ball must meet before the ball.
  std::optional<int> cushions;  ///< Exactly how many it must meet after it.
  std::optional<StoppingCircle> cue_stops;
  std::optional<StoppingCircle> ball_stops;
  bool safety = false;  ///< Some ball must reach a cushion after the contact.
  bool hides = false;   ///< No part of the ball may be left in the cue ball's sight.
};
constexpr int tries_at_a_shot = 10;

enum class PotOrder {
  any,
  lowest_first,
  by_rules,  ///< The game's referee says what is fair and what it scores. Whatever drops is taken as called.
};

/// How a run of shots goes on.
struct RunRules {
  PotOrder order = PotOrder::any;
  bool one_visit = true;         ///< A miss or a foul ends it.
  BallSet counted = ~BallSet();  ///< The run is complete once these are down.
  std::vector<int> rack;         ///< The rows of a triangle, into which the balls are put. Its break need pot nothing.
  bool racks_again = false;
  std::optional<int> limit_s;
};

/// What a score counts.
enum class ScoreKind { passes, pots, points, shots, milliseconds };

constexpr bool fewer_is_better(ScoreKind kind) {
  return kind == ScoreKind::shots || kind == ScoreKind::milliseconds;
}

/// A drill or a challenge, ready to be played.
struct PracticeTask {
  std::string id;  ///< Scores are stored under it, so a task that plays differently needs a new one.
  std::string title;
  std::string goal;  ///< One sentence.
  MatchState start;
  std::variant<ShotGoal, RunRules> rules;
  ScoreKind kind = ScoreKind::pots;
  std::optional<int> target;  ///< The score that passes.
};

/// "7 of 10", "12 balls", "0:41.3".
std::string score_words(ScoreKind kind, std::int64_t score);

}  // namespace cuelock::analysis
