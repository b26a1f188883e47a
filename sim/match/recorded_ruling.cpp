#include "sim/match/recorded_ruling.hpp"

#include <optional>
#include <variant>

#include "sim/rules/finding_words.hpp"

namespace cuelock {
namespace {

bool gives_outcome(const Step& step, const Outcome& recorded) {
  return step.ruling == recorded.ruling && state_hash(snapshot(step.state)) == recorded.hash;
}

}  // namespace

Ruling with_findings(const MatchState& before, const Entry& entry) {
  if (!entry.outcome.ruling.findings.empty()) return entry.outcome.ruling;
  const auto step = apply(before, entry.action);
  return step && gives_outcome(*step, entry.outcome) ? step->ruling : entry.outcome.ruling;
}

Ruling with_findings(const MatchState& before, const Entry& entry, const Timeline& timeline) {
  const Ruling& recorded = entry.outcome.ruling;
  const auto* shoot = std::get_if<act::Shoot>(&entry.action.body);
  if (shoot == nullptr || before.now.rules.phase != Phase::shoot) return recorded;
  const std::optional<BallId> ball = find_ball(before.game(), shoot->ball);
  const auto intent = intent_of(before, *shoot);
  if (!ball || !before.game().strikable(before.now)[*ball] || !intent) return recorded;
  const BallsInPlay play = balls_in_play(before);
  if (timeline.ends().size() != play.ids.size()) return recorded;
  Step step =
      referee_shot(before, shot_facts(timeline, play.ids, play.index_of(*ball), before.now.balls.size()), *intent);
  write_reason(before.game(), step.ruling);
  return gives_outcome(step, entry.outcome) ? step.ruling : recorded;
}

}  // namespace cuelock
