#include "analysis/practice/attempt.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/practice/saved_layout.hpp"
#include "analysis/practice/shot_faults.hpp"
#include "sim/match/apply.hpp"
#include "sim/rules/finding_words.hpp"
#include "sim/rules/placement.hpp"
#include "sim/rules/rack.hpp"

namespace cuelock::analysis {
namespace {

ShotGoal mirrored_goal(ShotGoal goal, const Table& table) {
  for (std::optional<StoppingCircle>* circle : {&goal.cue_stops, &goal.ball_stops}) {
    if (*circle) (*circle)->centre.y *= -1;
  }
  // Pockets are numbered round the table, from one corner of its head to the other.
  if (goal.pocket) goal.pocket = static_cast<int>(table.pockets().size()) - 1 - *goal.pocket;
  return goal;
}

}  // namespace

Strike mirror_image(Strike strike) {
  strike.direction_deg = -strike.direction_deg;
  strike.side = -strike.side;
  return strike;
}

TaskAttempt::TaskAttempt(PracticeTask task, std::uint64_t seed) : task_(std::move(task)), random_(seed) {
  set_up();
}

std::optional<ShotGoal> TaskAttempt::shot_goal() const {
  const auto* goal = std::get_if<ShotGoal>(&task_.rules);
  if (goal == nullptr) return std::nullopt;
  return mirrored_ ? mirrored_goal(*goal, state_.table()) : *goal;
}

BallSet TaskAttempt::balls_on() const {
  if (const auto* goal = std::get_if<ShotGoal>(&task_.rules)) return only(goal->ball);
  const BallSet up = on_table(state_.now.balls).reset(cue_ball);
  const PotOrder order = std::get<RunRules>(task_.rules).order;
  if (order == PotOrder::by_rules) return state_.game().balls_on(state_.now);
  return order == PotOrder::lowest_first && up.any() ? only(lowest(up)) : up;
}

BallSet TaskAttempt::marked_balls() const {
  const auto* run = std::get_if<RunRules>(&task_.rules);
  if (run != nullptr && !run->counted.all()) return run->counted & on_table(state_.now.balls);
  const BallSet on = balls_on();
  return on.count() == 1 ? on : BallSet();
}

void TaskAttempt::set_up() {
  state_ = task_.start;
  const auto* run = std::get_if<RunRules>(&task_.rules);
  mirrored_ = run == nullptr && shots_ % 2 == 1;
  for (std::optional<Place>& place : state_.now.balls) {
    if (place && mirrored_) place->y_um = -place->y_um;
  }
  breaking_ = run != nullptr && !run->rack.empty();
  if (!breaking_) return;
  const Table& table = state_.table();
  set_rack(state_.now, each_of(on_table(state_.now.balls)), rack_places(table, foot_spot(table), run->rack), random_);
}

std::optional<std::string> TaskAttempt::place(const act::PlaceBall& placing) {
  auto step = apply(state_, {state_.now.rules.turn, placing});
  if (!step) return step.error().reason;
  state_ = std::move(step->state);
  return std::nullopt;
}

void TaskAttempt::take_try(const ShotFacts& facts, const ShotGoal& goal) {
  const std::optional<std::string> fault = goal_fault(state_, facts, goal);
  failed_ = fault.has_value();
  verdict_ = fault.value_or("Good shot.");
  if (!failed_) ++scored_;
  state_.now.balls = facts.rest;
  state_.now.rules.phase = Phase::rack;
  over_ = shots_ == tries_at_a_shot;
}

void TaskAttempt::take_pots(const ShotFacts& facts, const RunRules& rules) {
  const std::optional<std::string> foul = practice_foul(state_, facts, balls_on());
  const bool was_break = std::exchange(breaking_, false);
  const bool missed = facts.pots.empty() && !was_break;
  failed_ = foul || (missed && rules.one_visit);
  verdict_ = foul.value_or(failed_ ? "Nothing was potted." : "");
  Places balls = facts.rest;
  const BallSet gone = (on_table(state_.now.balls) & ~on_table(balls)).reset(cue_ball);
  if (!foul) {
    scored_ += static_cast<int>((gone & rules.counted).count());
  } else if (!rules.one_visit) {
    ++fouls_;
    for (const BallId ball : each_of(gone)) spot_ball(state_.table(), balls, ball);
    if (gone.any()) verdict_ += " What you potted comes back.";
  }
  const bool cleared = (on_table(balls).reset(cue_ball) & rules.counted).none();
  state_ = position_of(state_.setup, std::move(balls), task_.start.now.rules.hand);
  over_ = (failed_ && rules.one_visit) || (cleared && !rules.racks_again);
  if (cleared) state_.now.rules.phase = Phase::rack;
}

void TaskAttempt::take_ruling(const ShotFacts& facts) {
  const CallRule calls = state_.game().call_rule(state_.now);
  Intent intent;
  if (calls.what == Declare::ball && facts.first_hits.any()) intent.pot = Pot{lowest(facts.first_hits), no_pocket};
  const auto called = std::ranges::find_if(facts.pots, [&](const Pot& pot) { return calls.nameable[pot.ball]; });
  if (calls.what == Declare::ball_and_pocket && called != facts.pots.end()) intent.pot = *called;
  Ruling ruling = state_.game().judge(state_.table(), state_.now, facts, intent);
  write_reason(state_.game(), ruling);
  if (!ruling.foul) scored_ += std::max(ruling.points, 0);
  const Phase phase = state_.now.rules.phase;
  failed_ = ruling.foul || ruling.points <= 0;
  verdict_ = ruling.foul ? ruling.reason : failed_ ? "That did not score." : "";
  over_ = failed_ || !ruling.keeps_turn || ruling.frame != FrameResult::open ||
          (phase != Phase::shoot && phase != Phase::place);
}

void TaskAttempt::take_shot(const ShotFacts& facts, const ShotTimes& times) {
  ++shots_;
  if (const std::optional<ShotGoal> goal = shot_goal()) return take_try(facts, *goal);
  const RunRules& rules = std::get<RunRules>(task_.rules);
  rules.order == PotOrder::by_rules ? take_ruling(facts) : take_pots(facts, rules);
  if (over_) seconds_ += times.last_pot_s;
  spend(times.roll_s);
  if (over_) state_.now.rules.phase = Phase::rack;
}

void TaskAttempt::spend(double seconds) {
  if (over_ || shots_ == 0) return;
  seconds_ += seconds;
  const auto* run = std::get_if<RunRules>(&task_.rules);
  if (run == nullptr || !run->limit_s || seconds_ < *run->limit_s) return;
  over_ = true;
  verdict_ = "Time is up.";
  failed_ = false;
}

std::int64_t TaskAttempt::score() const {
  if (task_.kind == ScoreKind::milliseconds) return std::llround(1000 * seconds_);
  return task_.kind == ScoreKind::shots ? shots_ + fouls_ : scored_;
}

}  // namespace cuelock::analysis
