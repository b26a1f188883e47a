#include "vrclient/training/exercise_match.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "analysis/practice/drill.hpp"
#include "vrclient/matches/unrefereed_shot.hpp"
#include "vrclient/session/wall_clock.hpp"
#include "wording/match_words.hpp"

namespace cuelock::vrclient {
namespace {

using analysis::ScoreKind;

/// The balls are left where they stopped for this long, for the player to see.
constexpr double look_at_result_s = 1.5;

analysis::ShotTimes times_of_shot(const Timeline& shot) {
  analysis::ShotTimes times{.roll_s = seconds_on_table(shot)};
  for (const Event& event : shot.events()) {
    if (event.kind == EventKind::pocket) times.last_pot_s = event.time;
  }
  return times;
}

}  // namespace

ExerciseMatch::ExerciseMatch(const analysis::PracticeTask& task, bool allows_guide, ScoreBook& scores,
                             std::uint64_t seed)
    : Match(MatchKind::practice, task.start, {}, 0),
      attempt_(task, seed),
      scores_(scores),
      earlier_best_(scores.history(task.id).best),
      shown_{.title = task.title, .goal = task.goal, .allows_guide = allows_guide} {
  record({0, act::Rack{}}, {attempt_.state()});
  show_table();
  shown_.progress = progress_words(0, 0, 0);
}

std::optional<std::string> ExerciseMatch::act(const Action& action, std::optional<StrokeTrace> trace) {
  if (!my_turn()) return attempt_.over() ? "This attempt is over." : "The balls are being set up.";
  if (const auto* placing = std::get_if<act::PlaceBall>(&action.body)) {
    if (auto fault = attempt_.place(*placing)) return fault;
    record(action, {attempt_.state()});
    return std::nullopt;
  }
  const auto* shoot = std::get_if<act::Shoot>(&action.body);
  if (shoot == nullptr) return "Here there is only placing and shooting.";
  const bool by_rules = attempt_.task().kind == ScoreKind::points;
  if (!by_rules && shoot->ball != state().game().ball_names()[cue_ball]) return "Here only the cue ball may be struck.";
  auto played = unrefereed_shot(state(), *shoot);
  if (!played) return played.error();
  struck_at_s_ = attempt_.seconds();
  at_rest_s_ = 0;
  const std::optional<Timeline>& timeline = played->step.timeline;
  attempt_.take_shot(played->facts, timeline ? times_of_shot(*timeline) : analysis::ShotTimes());
  played->step.state = attempt_.state();
  record(action, std::move(played->step), true, std::move(trace));
  save_score();
  return std::nullopt;
}

void ExerciseMatch::save_score() {
  const analysis::PracticeTask& task = attempt_.task();
  if (fewer_is_better(task.kind) && !attempt_.over()) return;
  const bool goes_on = started_ms_.has_value();
  started_ms_ = started_ms_.value_or(unix_now_ms());
  scores_.add(task, {*started_ms_, attempt_.score(), attempt_.over()}, goes_on);
}

void ExerciseMatch::show_table() {
  shown_.balls = each_of(attempt_.marked_balls());
  const std::optional<analysis::ShotGoal> goal = attempt_.shot_goal();
  if (!goal) return;
  shown_.pocket = goal->pocket;
  shown_.targets.clear();
  for (const std::optional<analysis::StoppingCircle>& circle : {goal->cue_stops, goal->ball_stops}) {
    if (circle) shown_.targets.push_back({circle->centre, circle->radius});
  }
}

void ExerciseMatch::follow(const MatchPlayback& playback, double seconds, double held_s) {
  const bool settled = playback.settled(*this);
  // A shot has already been charged in full, so it costs the same whether it is watched or skipped.
  if (!attempt_.over()) {
    attempt_.spend(held_s + (settled || playback.reviewing() ? seconds : 0));
    if (attempt_.over()) save_score();
  }
  if (settled) {
    at_rest_s_ += seconds;
    const bool seen = at_rest_s_ >= look_at_result_s;
    if (attempt_.needs_setting_up() && (seen || !attempt_.shot_goal())) {
      attempt_.set_up();
      record({0, act::Rack{}}, {attempt_.state()});
    }
    show_table();
    shown_score_ = attempt_.score();
    shown_shots_ = attempt_.shots();
    shown_.verdict = attempt_.verdict();
    shown_.failed = attempt_.failed();
    if (attempt_.over()) shown_.goal = outcome_words();
    concluded_ = attempt_.over() && seen;
  }
  const bool rolling = playback.rolling() != nullptr && !playback.reviewing();
  const double clock_s =
      rolling ? std::min(struck_at_s_ + std::max(playback.span().to, 0.0), attempt_.seconds()) : attempt_.seconds();
  shown_.progress = progress_words(clock_s, shown_score_, shown_shots_);
}

std::string ExerciseMatch::progress_words(double seconds, std::int64_t score, int shots) const {
  const analysis::PracticeTask& task = attempt_.task();
  const auto elapsed_ms = static_cast<std::int64_t>(1000 * seconds);
  std::string words = score_words(task.kind, score);
  if (task.kind == ScoreKind::passes) {
    words = fmt::format("{} good of {} · {} to play", score, shots, analysis::tries_at_a_shot - shots);
  } else if (task.kind == ScoreKind::milliseconds && (shots != attempt_.shots() || !attempt_.over())) {
    // Whole seconds, so that a headset's panel is not drawn again in every frame.
    words = wording::minutes_words(elapsed_ms / 1000 * 1000);
  }
  if (const auto* run = std::get_if<analysis::RunRules>(&task.rules); run != nullptr && run->limit_s)
    words += " · " +
             wording::minutes_words(std::max<std::int64_t>(std::int64_t{1000} * *run->limit_s - elapsed_ms, 0)) +
             " to go";
  if (task.target) return fmt::format("{} · target {}", words, *task.target);
  return earlier_best_ ? words + " · best " + score_words(task.kind, *earlier_best_) : words;
}

std::string ExerciseMatch::outcome_words() const {
  const analysis::PracticeTask& task = attempt_.task();
  const std::int64_t score = attempt_.score();
  std::string words = score_words(task.kind, score);
  if (task.target) words += score >= *task.target ? ": passed" : fmt::format(": the target is {}", *task.target);
  if (score > 0 && analysis::beats(task.kind, score, earlier_best_)) return words + ". A personal best.";
  return earlier_best_ ? fmt::format("{}. Your best is {}.", words, score_words(task.kind, *earlier_best_))
                       : words + ".";
}

std::shared_ptr<const PlayedAction> ExerciseMatch::demonstration(const Strike& stroke) const {
  if (!my_turn() || state().now.rules.phase != Phase::shoot) return nullptr;
  const act::Shoot shoot{
      .ball = state().game().ball_names()[cue_ball],
      .shot = analysis::cue_ball_shot(state(), attempt_.mirrored() ? analysis::mirror_image(stroke) : stroke)};
  auto played = unrefereed_shot(state(), shoot);
  return played ? next_action(history_, {state(), {0, shoot}, std::move(played->step)}) : nullptr;
}

}  // namespace cuelock::vrclient
