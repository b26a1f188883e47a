#include "analysis/coach/coach.hpp"

#include <algorithm>

#include "analysis/coach/shot_judge.hpp"
#include "analysis/coach/stroke_findings.hpp"
#include "analysis/coach/survey.hpp"

namespace cuelock::analysis {
namespace {

/// These bound the time for any match. In a longer one, the shots that seem to have cost most are judged.
constexpr std::size_t most_judged_shots = 120;
constexpr std::size_t most_judged_shots_among_fixtures = 40;

void add_chances(const MatchLog& log, const MatchSurvey& survey, CoachReport& report) {
  const ChanceWeights& weights = chance_weights(log.end.game());
  for (const SurveyedShot& shot : survey.shots) {
    const Seat seat = shot.position.turn;
    const double chance = WinChances(weights, shot.forms).of(shot.position);
    const double first_seats = seat == 0 ? chance : 1 - chance;
    const int frame = static_cast<int>(shot.frame) + 1;
    if (!report.shots.empty() && report.shots.back().frame == frame) report.shots.back().chance_after = first_seats;
    const std::optional<Seat> winner = survey.frame_winners[shot.frame];
    report.shots.push_back({shot.number, static_cast<int>(shot.action), static_cast<int>(shot.decided_at), frame, seat,
                            first_seats, winner ? 1.0 - *winner : first_seats});
    const LoggedAction& logged = log.actions[shot.action];
    if (const auto ball = find_ball(log.end.game(), log.shoot(shot.action)->ball); ball && logged.trace)
      report.shots.back().stroke = stroke_findings(*logged.trace, body(log.end.table(), role_of(*ball)));
  }
}

CoachedPlayer coached_player(const MatchSurvey& survey, Seat seat) {
  const PlayerForm& form = survey.forms[seat];
  CoachedPlayer player{.form = form};
  double kept = 0;
  for (const SurveyedShot& shot : survey.shots) kept += shot.position.turn == seat ? shot.accuracy.value_or(0) : 0;
  if (form.shots > 0) player.accuracy = 100 * kept / form.shots;
  return player;
}

ShotJudge judge_for(const MatchLog& log, const MatchSurvey& survey, const SurveyedShot& shot) {
  return {log.actions[shot.decided_at].before, survey.windows, survey.forms};
}

/// Indices into the survey's shots.
std::vector<std::size_t> shots_to_judge(const MatchLog& log, const MatchSurvey& survey) {
  std::vector<std::size_t> chosen;
  std::vector<double> costs(survey.shots.size());
  for (std::size_t index = 0; index < survey.shots.size(); ++index) {
    const SurveyedShot& shot = survey.shots[index];
    if (!shot.accuracy) continue;
    ShotJudge judge = judge_for(log, survey, shot);
    costs[index] = judge.chance_in(log.actions[shot.decided_at].before) - judge.chance_in(log.after(shot.action));
    chosen.push_back(index);
  }
  std::ranges::stable_sort(chosen, std::ranges::greater(), [&](std::size_t index) { return costs[index]; });
  chosen.resize(
      std::min(chosen.size(), log.end.table().has_fixtures() ? most_judged_shots_among_fixtures : most_judged_shots));
  return chosen;
}

}  // namespace

std::optional<CoachReport> coach_match(const MatchLog& log, const ForEachIndex& for_each) {
  const std::optional<MatchSurvey> survey = survey_match(log, for_each);
  if (!survey) return std::nullopt;
  CoachReport report{{coached_player(*survey, 0), coached_player(*survey, 1)}};
  add_chances(log, *survey, report);
  const std::vector<std::size_t> chosen = shots_to_judge(log, *survey);
  const auto judge = [&](std::size_t index) {
    const SurveyedShot& shot = survey->shots[chosen[index]];
    report.shots[chosen[index]].judgement =
        judge_for(log, *survey, shot)
            .judge(log.actions[shot.action].before, *log.shoot(shot.action), log.after(shot.action));
  };
  return for_each(chosen.size(), judge) ? std::optional(std::move(report)) : std::nullopt;
}

CoachReport coach_match(const MatchLog& log) {
  return coach_match(log, one_after_another).value_or(CoachReport());
}

std::vector<const CoachedShot*> faults_of(const CoachReport& report, Seat seat) {
  std::vector<const CoachedShot*> faults;
  for (const CoachedShot& shot : report.shots) {
    if (shot.seat == seat && shot.fault() != Fault::none) faults.push_back(&shot);
  }
  std::ranges::stable_sort(faults, std::ranges::greater(),
                           [](const CoachedShot* shot) { return shot->judgement ? shot->judgement->cost() : 0; });
  return faults;
}

}  // namespace cuelock::analysis
