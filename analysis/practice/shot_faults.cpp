#include "analysis/practice/shot_faults.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "sim/rules/bank_shot.hpp"
#include "sim/rules/line_of_sight.hpp"
#include "wording/game_words.hpp"
#include "wording/table_words.hpp"

namespace cuelock::analysis {
namespace {

std::string cushion_count_words(int count) {
  return count == 0 ? "no cushion" : count == 1 ? "one cushion" : fmt::format("{} cushions", count);
}

std::optional<std::string> stopping_fault(const std::string& ball, const std::optional<Place>& rest,
                                          const std::optional<StoppingCircle>& circle) {
  if (!circle || !rest) return std::nullopt;
  const double beyond = length(metres(*rest) - circle->centre) - circle->radius;
  if (beyond <= 0) return std::nullopt;
  return fmt::format("You left {} {:.0f} cm outside its circle.", ball, std::ceil(100 * beyond));
}

std::optional<std::string> potting_fault(const MatchState& before, const ShotFacts& facts, const ShotGoal& goal) {
  const BallSet meant = goal.pocket ? only(goal.ball) : BallSet();
  if ((facts.potted() & ~meant).any()) return goal.pocket ? "Another ball went down." : "No ball should go down.";
  if (!goal.pocket) return std::nullopt;
  if (facts.pots.empty()) return "The pot was missed.";
  if (facts.pots.front().pocket != *goal.pocket)
    return "It was meant for the " + wording::pocket_name(before.table(), *goal.pocket) + ".";
  if (goal.bank && bank_fault(before.table(), before.now.balls, facts, facts.pots.front()))
    return "It must go in off a cushion, and touch no ball on the way.";
  return std::nullopt;
}

/// How many cushions the cue ball met before its first ball, and after it.
struct CueBallCushions {
  int before = 0;
  int after = 0;
};

CueBallCushions cue_ball_cushions(const ShotFacts& facts) {
  CueBallCushions cushions;
  bool has_hit = facts.pushed.any();
  for (const Collision& impact : facts.impacts) {
    if (impact.ball != facts.struck) continue;
    has_hit = has_hit || !impact.cushion;
    if (impact.cushion) ++(has_hit ? cushions.after : cushions.before);
  }
  return cushions;
}

}  // namespace

std::optional<std::string> practice_foul(const MatchState& before, const ShotFacts& facts, const BallSet& on) {
  if (facts.off_table.any()) return "A ball left the table.";
  if (facts.potted()[cue_ball]) return "The cue ball went down.";
  if (before.game().tip_foul(facts.tip_faults)) return "That was a push or a double hit.";
  if (facts.first_hits.none()) return "No ball was hit.";
  if ((facts.first_hits & on).none())
    return "You must hit " + wording::ball_name(before.game().ball_names()[lowest(on)]) + " first.";
  return std::nullopt;
}

std::optional<std::string> goal_fault(const MatchState& before, const ShotFacts& facts, const ShotGoal& goal) {
  if (auto foul = practice_foul(before, facts, only(goal.ball))) return foul;
  const CueBallCushions cushions = cue_ball_cushions(facts);
  if (cushions.before < goal.kicks) return "The cue ball must first meet " + cushion_count_words(goal.kicks) + ".";
  if (auto fault = potting_fault(before, facts, goal)) return fault;
  if (goal.cushions && cushions.after != *goal.cushions) {
    return fmt::format("The cue ball met {}, and should meet {}.", cushion_count_words(cushions.after),
                       cushion_count_words(*goal.cushions));
  }
  if (goal.safety && facts.railed.none()) return "No ball reached a cushion after the contact, which is a foul.";
  const std::string ball = wording::ball_name(before.game().ball_names()[goal.ball]);
  if (auto fault = stopping_fault("the cue ball", facts.rest[cue_ball], goal.cue_stops)) return fault;
  if (auto fault = stopping_fault(ball, facts.rest[goal.ball], goal.ball_stops)) return fault;
  const BallSet others = on_table(facts.rest).reset(cue_ball).reset(goal.ball);
  const Vec2 cue = metres(facts.rest[cue_ball].value_or(Place{}));
  if (goal.hides && can_see(before.table(), facts.rest, cue, only(goal.ball), others, View::any_part))
    return "Your opponent could still hit " + ball + " directly.";
  return std::nullopt;
}

}  // namespace cuelock::analysis
