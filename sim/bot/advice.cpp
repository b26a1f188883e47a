#include <utility>

#include "sim/bot/bot.hpp"
#include "sim/bot/decision.hpp"
#include "sim/bot/shot_words.hpp"

namespace cuelock {
namespace {

/// A choice can lead to another, but not for long.
constexpr std::size_t most_actions = 5;
constexpr int advice_trials = 200;

void add_words(std::string& description, std::string words, const Catalogue& catalogue) {
  if (description.empty()) {
    description = std::move(words);
    return;
  }
  if (words[0] >= 'A' && words[0] <= 'Z') words[0] = static_cast<char>(words[0] - 'A' + 'a');
  description = fill_template(catalogue.text("{first}, then {next}"), {{"first", description}, {"next", words}});
}

void add_shot(Advice& advice, const ChosenShot& shot, const Catalogue& catalogue) {
  const MatchState& state = shot.setup.state;
  const Action& action = advice.actions.emplace_back(shooting_action(shot, shot.strike));
  const Ruling ruling = apply(state, action)->ruling;
  const ShotFacts facts = play_out(shot.setup, strike_of(std::get<act::Shoot>(action.body).shot));
  advice.attacking = state.now.rules.stage != Stage::lag && (succeeds(ruling) || breaks_hard(state));
  add_words(advice.description, shot_words(state, shot.strike, facts, ruling, shot.meant, catalogue), catalogue);
}

/// Over fresh trials, since those that chose the shot flatter it.
double chance_of(const ChosenShot& shot, bool attacking, int trials, Random& random, const Cancelled& cancelled) {
  const MatchState& state = shot.setup.state;
  const double radius = state.table().radius(role_of(shot.setup.ball));
  int tried = 0;
  int good = 0;
  for (; tried < trials && (tried == 0 || !cancelled || !cancelled()); ++tried) {
    const Ruling ruling = apply(state, shooting_action(shot, with_human_error(shot.strike, radius, 1, random)))->ruling;
    if (attacking ? succeeds(ruling) : !ruling.foul && ruling.frame != FrameResult::lost) ++good;
  }
  return static_cast<double>(good) / tried;
}

}  // namespace

Advice advise(const MatchState& state, Effort effort, const Cancelled& cancelled, const Catalogue& catalogue) {
  Style style = characters().back().style;
  style.errors = {};
  const int simulations = simulations_for(style, effort, state.table());
  const Seat seat = state.now.rules.turn;
  Random random(1);
  Advice advice;
  MatchState next = state;
  while (advice.actions.size() < most_actions && awaits_player(next.now.rules) && next.now.rules.turn == seat) {
    Budget budget(simulations, cancelled);
    const BotDecision decision = decide(next, style, budget, random);
    if (const auto* choice = std::get_if<Choice>(&decision)) {
      advice.actions.emplace_back(seat, act::Choose{*choice});
      add_words(advice.description, std::string(catalogue.text(next.game().explain(*choice).label)), catalogue);
    } else if (const auto& shot = std::get<ChosenShot>(decision); next.now.rules.phase == Phase::place) {
      advice.actions.push_back(placing_action(shot));
    } else {
      add_shot(advice, shot, catalogue);
      advice.chance =
          chance_of(shot, advice.attacking, std::clamp(simulations / 4, 1, advice_trials), random, cancelled);
      break;
    }
    next = apply(next, advice.actions.back())->state;
  }
  return advice;
}

}  // namespace cuelock
