#include "vrclient/matches/unrefereed_shot.hpp"

#include <utility>

#include "sim/physics/event_engine.hpp"
#include "wording/prompt_words.hpp"

namespace cuelock::vrclient {

MatchState unrefereed_position(std::shared_ptr<const MatchSetup> setup, Places balls) {
  // In these rules every game gives the first seat the cue ball.
  const RulesState rules{
      .phase = balls[cue_ball] ? Phase::shoot : Phase::place, .stage = Stage::play, .hand = Hand::anywhere};
  return {std::move(setup), {std::move(balls), rules}};
}

Result<UnrefereedShot, std::string> unrefereed_shot(const MatchState& state, const act::Shoot& shoot) {
  if (state.now.rules.phase != Phase::shoot) return std::string("The cue ball must be placed first.");
  if (auto fault = strike_fault(strike_of(shoot.shot))) return *fault;
  const std::optional<BallId> struck = find_ball(state.game(), shoot.ball);
  if (!struck || !state.game().strikable(state.now)[*struck]) return std::string("That ball may not be struck.");
  const BallsInPlay in_play = balls_in_play(state);
  const ShotStart start{in_play.balls, strike_of(shoot.shot), in_play.index_of(*struck)};
  Timeline timeline = simulate(state.table(), start);
  ShotFacts facts = shot_facts(state.table(), start, timeline, in_play.ids, state.now.balls.size());
  Step step{unrefereed_position(state.setup, facts.rest), {}, std::move(timeline)};
  step.ruling.findings = wording::practice_findings(facts);
  return UnrefereedShot{std::move(step), std::move(facts)};
}

}  // namespace cuelock::vrclient
