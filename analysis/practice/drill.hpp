#pragma once

#include <array>
#include <span>
#include <string_view>

#include "analysis/practice/task.hpp"
#include "sim/rules/shot.hpp"

namespace cuelock::analysis {

enum class DrillGroup { stop, follow, draw, cuts, banks, kicks, position, safety, line_up };
constexpr std::array<std::string_view, 9> drill_group_titles{"Stop",  "Follow",   "Draw",   "Cuts",       "Banks",
                                                             "Kicks", "Position", "Safety", "The line-up"};

/// A drill's grade, from 1, is the first of these bots that reaches its target in at least half of its attempts.
constexpr std::array<std::string_view, 5> grading_bots{"novice", "club", "tactician", "expert", "champion"};

struct DrillBall {
  std::string_view name;
  Vec2 at;
};

struct Drill {
  std::string_view id;
  DrillGroup group = DrillGroup::stop;
  int grade = 1;
  std::string_view title;
  std::string_view goal;
  std::string_view lesson;
  std::vector<DrillBall> balls;  ///< Without the cue ball, the player starts with it in hand.
  std::variant<ShotGoal, RunRules> rules;
  Strike stroke;  ///< One that meets a `ShotGoal` with room for error.
  int target = 7;
  std::string_view game = "9-ball";  ///< It is played on that game's usual table.
};

/// Group by group, and the easiest first in each.
std::span<const Drill> drills();

std::string task_id(const Drill& drill);
ScoreKind score_kind(const Drill& drill);
PracticeTask task_of(const Drill& drill);

/// A stroke at the cue ball, with the cue raised as far as the table needs.
Shot cue_ball_shot(const MatchState& state, Strike strike);

/// "One way: strike a little below the centre, at 2.1 m/s."
std::string stroke_advice(const Strike& stroke);

}  // namespace cuelock::analysis
