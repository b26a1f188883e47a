#include "vrclient/puzzles/puzzle_match.hpp"

#include <cmath>

#include <fmt/core.h>

#include "analysis/puzzles/puzzle_words.hpp"

namespace cuelock::vrclient {
namespace {

/// For the player to take in the position.
constexpr double before_solution_s = 1;

}  // namespace

PuzzleMatch::PuzzleMatch(const MatchState& start, record::PuzzleId id, record::PuzzleGoal goal, std::string title,
                         std::optional<Counted> counted)
    : Match(MatchKind::practice, start, {Participant{"First player"}, Participant{"Second player"}}, 0),
      id_(id),
      goal_(std::move(goal)),
      counted_(counted),
      exercise_{.title = std::move(title),
                .goal = analysis::puzzle_goal_words(start, goal_),
                .progress = "Practice",
                .allows_guide = false} {
  if (goal_.radius_um > 0) exercise_.targets.push_back({metres(goal_.centre), goal_.radius_um / 1e6});
  if (const std::optional<BallId> ball = find_ball(start.game(), goal_.ball.value_or(""))) exercise_.balls = {*ball};
  pass_time(0);
}

void PuzzleMatch::demonstrate(const Action& solution, std::string words) {
  demonstrated_ = solution;
  exercise_.progress = "The solution";
  exercise_.goal = std::move(words);
}

void PuzzleMatch::pass_time(double seconds) {
  shown_s_ += seconds;
  if (!counted_ || ended()) return;
  counted_->left_s = std::max(counted_->left_s - seconds, 0.0);
  const auto left = static_cast<int>(std::ceil(counted_->left_s));
  exercise_.progress = fmt::format("Try {} of {} · {}:{:02}", counted_->number, counted_->of, left / 60, left % 60);
  if (left > 0) return;
  exercise_.verdict = "The time for this try has run out.";
  exercise_.failed = true;
}

std::optional<std::string> PuzzleMatch::act(const Action& action, std::optional<StrokeTrace> trace) {
  if (!my_turn()) return "This try is over.";
  return play(action, std::move(trace));
}

void PuzzleMatch::proceed() {
  if (demonstrated_ && !ended() && shown_s_ >= before_solution_s) play(*demonstrated_, std::nullopt);
}

std::optional<std::string> PuzzleMatch::play(const Action& action, std::optional<StrokeTrace> trace) {
  auto played = analysis::play_for_goal(state(), goal_, action);
  if (!played) return played.error().reason;
  exercise_.verdict = demonstrates() ? "That is the solution." : analysis::goal_result_words(state(), played->result);
  exercise_.failed = !played->solves();
  record(action, std::move(played->step), true, std::move(trace));
  return std::nullopt;
}

}  // namespace cuelock::vrclient
