#include "vrclient/coach/second_try.hpp"

#include "analysis/coach/coach_words.hpp"
#include "analysis/coach/shot_judge.hpp"
#include "analysis/coach/stroke_findings.hpp"
#include "wording/action_words.hpp"
#include "wording/language.hpp"
#include "wording/ruling_words.hpp"

namespace cuelock::vrclient {

SecondTry::SecondTry(const analysis::CoachedMatch& match, const analysis::CoachedShot& shot)
    : Match(MatchKind::practice, match.chosen_in(shot), {Participant{match.names[0]}, Participant{match.names[1]}},
            shot.seat),
      seat_(shot.seat),
      first_rules_(state().now.rules),
      forms_{match.report.players[0].form, match.report.players[1].form},
      windows_(analysis::coach_windows(state().table())),
      exercise_{.title = wording::say("Shot {number}, again", {{"number", shot.number}})} {
  if (const std::optional<analysis::ShotJudgement>& judgement = shot.judgement) {
    exercise_.progress = wording::say("It left {left}. The best is worth {best}",
                                      {{"left", analysis::chance_words(judgement->left)},
                                       {"best", analysis::chance_words(judgement->better.chance)}});
  }
}

bool SecondTry::visit_over() const {
  const RulesState& rules = state().now.rules;
  return !awaits_player(rules) || rules.turn != seat_ || analysis::frame_winner(first_rules_, rules);
}

std::optional<std::string> SecondTry::act(const Action& action, std::optional<StrokeTrace> trace) {
  if (visit_over()) return wording::say("The visit is over.");
  auto step = apply(state(), action);
  if (!step) return step.error().reason;
  record(action, *std::move(step), true, std::move(trace));
  if (const auto* shoot = std::get_if<act::Shoot>(&action.body)) judge(*shoot);
  set_goal();
  return std::nullopt;
}

void SecondTry::undo() {
  while (can_undo()) {
    const bool was_shot = history_.back()->action.is<act::Shoot>();
    history_.pop_back();
    if (was_shot) break;
  }
  exercise_.verdict.clear();
  set_goal();
}

void SecondTry::judge(const act::Shoot& shoot) {
  const PlayedAction& played = *history_.back();
  const MatchState& before = played.before;
  const analysis::ShotJudgement judgement =
      analysis::ShotJudge(before, windows_, forms_).judge_alone(before, shoot, played.step.state);
  const wording::MatchContext context{&before.game(), before.table(), {players()[0].name, players()[1].name}};
  exercise_.verdict =
      wording::sentences(wording::ruling_words(context, played.action, played.step.ruling),
                         wording::say("That choice is worth {worth} on average, and this time left {left}.",
                                      {{"worth", analysis::chance_words(judgement.meant.chance)},
                                       {"left", analysis::chance_words(judgement.left)}}));
  exercise_.failed = played.step.ruling.foul || judgement.fault() > analysis::Fault::slip;
  const BallId ball = find_ball(before.game(), shoot.ball).value_or(cue_ball);
  if (const auto stroke =
          played.trace ? analysis::stroke_findings(*played.trace, body(before.table(), role_of(ball))) : std::nullopt)
    exercise_.verdict += "\n" + analysis::stroke_findings_words(*stroke);
}

/// Until then the usual prompt says which ball is on.
void SecondTry::set_goal() {
  exercise_.goal = visit_over() ? wording::say("The visit is over") : "";
}

}  // namespace cuelock::vrclient
