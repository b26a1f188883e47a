#pragma once

#include <string_view>
#include <vector>

#include "sim/rules/situation.hpp"

namespace cuelock {

/// The subject of the rule that a finding comes from. Games share these, although their books number them differently.
enum class RuleTopic {
  lag,
  setup,
  break_shot,
  first_contact,
  cushion_after_contact,
  cue_ball_potted,
  ball_off_table,
  wrong_ball_potted,
  push_stroke,
  jump_shot,
  ball_in_hand,
  baulk,
  skittles,
  calling,
  groups,
  scoring,
  limit_on_scoring,
  turn,
  penalty,
  fouls_in_a_row,
  push_out,
  free_ball,
  miss,
  touching_ball,
  spotting,
  end_of_frame,
  stalemate,
  clock,
  end_of_match,
  referee,
  scoreboard
};

/// What a finding is within its ruling.
enum class FindingRole {
  statement,  ///< A whole sentence.
  fault,      ///< What was wrong with a shot. It completes the statement before it: "Foul: {cause}."
  item,       ///< One score or one option, in a list that completes the statement before it.
  label       ///< A few words on the scoreboard.
};

/// Something that a referee can find. Each is a constant in finding_kinds.hpp, and is known by its address.
struct FindingKind {
  FindingRole role = FindingRole::statement;
  RuleTopic rule = RuleTopic::turn;
  std::string_view text;      ///< An English template. finding_kinds.hpp explains its slots.
  std::string_view singular;  ///< The template for a figure of 1, where that differs.
  bool names_player = false;  ///< Whether it has the slot `{player}`.
};

/// A few English words that fill a slot, and are translated by themselves: "solids".
struct Term {
  std::string_view text;
};

/// One thing that a referee found, with the values that go with its kind.
struct Finding {
  Finding(const FindingKind& found, int first_figure = 0, int next_figure = 0)
      : kind(&found), figure(first_figure), second_figure(next_figure) {}
  Finding(const FindingKind& found, const BallSet& concerned, int first_figure = 0)
      : kind(&found), balls(concerned), figure(first_figure) {}
  Finding(const FindingKind& found, const BallSet& concerned, const BallSet& others)
      : kind(&found), balls(concerned), other_balls(others) {}
  Finding(const FindingKind& found, Term words, const BallSet& concerned = {}, int first_figure = 0)
      : kind(&found), balls(concerned), term(words), figure(first_figure) {}

  /// A finding about one seat, which may be either the player's or the opponent's.
  static Finding about(Seat whom, const FindingKind& found) {
    Finding made(found);
    made.seat = whom;
    return made;
  }

  bool is(const FindingKind& other) const { return kind == &other; }

  const FindingKind* kind;
  BallSet balls;
  BallSet other_balls;
  Term term;
  int figure = 0;
  int second_figure = 0;
  Seat seat = 0;  ///< Only for the kinds that have the slot `{seat}`. The others are about `Ruling::player`.
};

using Findings = std::vector<Finding>;

}  // namespace cuelock
