#include "sim/bot/bot.hpp"

#include "sim/bot/decision.hpp"

namespace cuelock {

Action bot_action(const MatchState& state, const Character& character, Random& random, Effort effort,
                  const Cancelled& cancelled) {
  // The search has a generator of its own, so it can know nothing of the error to come.
  Random thought(random.bits());
  const ErrorDraw error_draw = draw_errors(random);
  Budget budget(simulations_for(character.style, effort, state.table()), cancelled);
  const BotDecision decision = decide(state, character.style, budget, thought);
  if (const auto* choice = std::get_if<Choice>(&decision)) return {state.now.rules.turn, act::Choose{*choice}};
  const auto& shot = std::get<ChosenShot>(decision);
  if (state.now.rules.phase == Phase::place) return placing_action(shot);
  const double radius = state.table().radius(role_of(shot.setup.ball));
  return shooting_action(shot, with_errors(shot.strike, radius, character.style.errors, error_draw));
}

}  // namespace cuelock
