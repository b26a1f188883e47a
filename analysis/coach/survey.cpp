#include "analysis/coach/survey.hpp"

#include <algorithm>
#include <utility>

#include "analysis/coach/stroke_level.hpp"
#include "sim/bot/bot.hpp"
#include "sim/bot/evaluator.hpp"
#include "sim/match/closed_rack.hpp"

namespace cuelock::analysis {
namespace {

/// More windows than this would tell little more about a player's level.
constexpr std::size_t most_level_windows = 400;
/// A shot among holes and skittles costs about ten of any other.
constexpr std::size_t most_level_windows_among_fixtures = 100;

/// What some of one player's shots show of their form.
struct FormEvidence {
  LevelEvidence aim;
  int shots = 0;
  int scores = 0;

  void add(const FormEvidence& other) {
    aim += other.aim;
    shots += other.shots;
    scores += other.scores;
  }
  void remove(const FormEvidence& other) {
    aim -= other.aim;
    shots -= other.shots;
    scores -= other.scores;
  }
  PlayerForm form() const { return {aim.level(), shots, scores}; }
};

void list_shots(const MatchLog& log, MatchSurvey& survey) {
  std::size_t decided_at = 0;
  int number = 0;
  bool frame_open = false;
  for (std::size_t action = 0; action < log.actions.size(); ++action) {
    const RulesState& rules = log.actions[action].before.now.rules;
    const RulesState& after = log.after(action).now.rules;
    number += log.shoot(action) != nullptr ? 1 : 0;
    if (log.shoot(action) != nullptr && rules.stage != Stage::lag && rules.phase == Phase::shoot) {
      if (!std::exchange(frame_open, true)) survey.frame_winners.emplace_back();
      survey.shots.push_back({action, decided_at, number, survey.frame_winners.size() - 1});
    }
    if (rules.frames != after.frames || rules.sets != after.sets) {
      if (std::exchange(frame_open, false)) survey.frame_winners.back() = frame_winner(rules, after);
    }
    const bool same_visit = (rules.phase == Phase::place || rules.phase == Phase::shoot) && rules.turn == after.turn;
    if (!same_visit || !log.actions[action].action.is<act::PlaceBall, act::Extend>()) decided_at = action + 1;
  }
}

/// How much of the position's worth the shot kept, as the strongest bot reads both. Missing an easy pot keeps none.
double kept_worth(const MatchState& chosen_in, const PocketWindows& windows, const Step& step, const ShotFacts& facts) {
  constexpr double whole_loss = 1.5;
  Evaluator evaluator(chosen_in, characters().back().style, windows);
  const double before = evaluator.position(chosen_in);
  return 1 - std::clamp((before - evaluator.shot(step, facts)) / whole_loss, 0.0, 1.0);
}

FormEvidence survey_shot(const MatchLog& log, const PocketWindows& windows, bool measures_aim, SurveyedShot& shot) {
  const LoggedAction& logged = log.actions[shot.action];
  const MatchState& state = logged.before;
  const MatchState& chosen_in = log.actions[shot.decided_at].before;
  shot.position = PositionReader(chosen_in, windows).read(chosen_in);
  const auto step = apply(state, logged.action);
  if (!step) return {};
  shot.points = step->ruling.points;
  if (shot.position.opening || breaks_closed_rack(state.now.rules, logged.action)) {
    shot.scored = succeeds(step->ruling);
    return {};
  }
  const act::Shoot& shoot = *log.shoot(shot.action);
  const BallId struck = find_ball(state.game(), shoot.ball).value_or(cue_ball);
  const BallsInPlay play = balls_in_play(state);
  const ShotFacts facts = played_facts(state, play, play.index_of(struck), strike_of(shoot.shot));
  shot.scored = scores(state, step->ruling, facts);
  shot.accuracy = kept_worth(chosen_in, windows, *step, facts);
  FormEvidence evidence{.shots = 1, .scores = shot.scored ? 1 : 0};
  if (const auto window = measures_aim ? aim_window(state, shoot, shot.scored) : std::nullopt)
    evidence.aim = LevelEvidence(*window, state.table().radius(role_of(struck)));
  return evidence;
}

void set_forms(MatchSurvey& survey, std::span<const FormEvidence> evidence) {
  std::vector<SurveyedShot>& shots = survey.shots;
  std::array<FormEvidence, 2> known;
  for (std::size_t shot = 0; shot < shots.size(); ++shot) known[shots[shot].position.turn].add(evidence[shot]);
  survey.forms = {known[0].form(), known[1].form()};
  for (std::size_t shot = 0; shot < shots.size(); ++shot) {
    const std::size_t frame = shots[shot].frame;
    if (shot == 0 || shots[shot - 1].frame != frame) {
      for (std::size_t later = shot; later < shots.size() && shots[later].frame == frame; ++later)
        known[shots[later].position.turn].remove(evidence[later]);
    }
    shots[shot].forms = {known[0].form(), known[1].form()};
    known[shots[shot].position.turn].add(evidence[shot]);
  }
}

}  // namespace

PocketWindows coach_windows(const Table& table) {
  return table.pockets().empty() ? PocketWindows::estimated(table) : PocketWindows::measured(table);
}

std::optional<MatchSurvey> survey_match(const MatchLog& log, const ForEachIndex& for_each) {
  const Table& table = log.end.table();
  MatchSurvey survey{coach_windows(table)};
  list_shots(log, survey);
  const std::size_t count = survey.shots.size();
  const std::size_t most = table.has_fixtures() ? most_level_windows_among_fixtures : most_level_windows;
  std::vector<FormEvidence> evidence(count);
  const auto survey_one = [&](std::size_t index) {
    // Drawn by lot, since in some games the players take every other shot.
    const bool measures_aim = Random(index).below(count) < most;
    evidence[index] = survey_shot(log, survey.windows, measures_aim, survey.shots[index]);
  };
  if (!for_each(count, survey_one)) return std::nullopt;
  set_forms(survey, evidence);
  return survey;
}

}  // namespace cuelock::analysis
