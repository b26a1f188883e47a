#include "analysis/coach/shot_judge.hpp"

#include <algorithm>

#include "analysis/coach/match_log.hpp"
#include "analysis/coach/stroke_level.hpp"
#include "sim/bot/decision.hpp"
#include "sim/bot/shot_words.hpp"
#include "wording/language.hpp"

namespace cuelock::analysis {
namespace {

// Each stage has its own errors, since those that picked a shot flatter it.
constexpr std::uint64_t picking_seed = 1;
constexpr std::uint64_t judging_seed = 2;
constexpr int trials_of_a_reading = 10;
constexpr int trials_of_a_candidate = 40;
constexpr int trials_of_a_verdict = 160;
constexpr int quick_search = 400;
constexpr int deep_search = 1500;

/// A smaller gain than this is within what the trials can tell apart.
constexpr double least_clear_gain = 0.025;
/// A shot that has cost less than this gets only the quick search.
constexpr double least_cost_to_study = 0.035;

/// The search's bonuses for keeping the table, which bring out its best pot and its best safety.
constexpr double bold_attack = 0.3;
constexpr double careful_attack = -0.6;

/// Against a far better or a far worse player no shot would be worth much, and the match would have nothing to teach.
std::array<PlayerForm, 2> with_nearer_opponent(std::array<PlayerForm, 2> forms, Seat seat) {
  constexpr double widest_gap = 1.25;
  const double own = forms[seat].level;
  PlayerForm& other = forms[opponent(seat)];
  if (std::abs(other.level - own) > widest_gap) other = {own + std::copysign(widest_gap, other.level - own)};
  return forms;
}

}  // namespace

ShotJudge::ShotJudge(const MatchState& chosen_in, const PocketWindows& windows, const std::array<PlayerForm, 2>& forms)
    : chosen_in_(chosen_in),
      windows_(windows),
      style_(style_at(forms[chosen_in.now.rules.turn].level)),
      seat_(chosen_in.now.rules.turn),
      reader_(chosen_in, windows),
      chances_(chance_weights(chosen_in.game()), with_nearer_opponent(forms, seat_)) {}

double ShotJudge::settled_chance(const MatchState& state) {
  if (const std::optional<Seat> winner = frame_winner(chosen_in_.now.rules, state.now.rules))
    return winner == seat_ ? 1 : 0;
  const auto shooters_chance = [&](const MatchState& ready) {
    const RulesState& rules = ready.now.rules;
    if (rules.phase != Phase::place && rules.phase != Phase::shoot) return 0.5;
    const double chance = chances_.of(reader_.read(ready));
    return rules.turn == seat_ ? chance : 1 - chance;
  };
  const std::optional<Action> rack = state.now.rules.phase == Phase::rack ? due_action(state, {}) : std::nullopt;
  if (!rack) return shooters_chance(state);
  const auto racked = apply(state, *rack);
  return shooters_chance(racked ? racked->state : state);
}

double ShotJudge::chance_in(const MatchState& state) {
  const RulesState& rules = state.now.rules;
  if (rules.phase != Phase::choose) return settled_chance(state);
  const bool own = rules.turn == seat_;
  double best = 0;
  for (const Choice choice : rules.choices) {
    const auto step = apply(state, {rules.turn, act::Choose{choice}});
    if (step) best = std::max(best, own ? settled_chance(step->state) : 1 - settled_chance(step->state));
  }
  return own ? best : 1 - best;
}

act::Shoot ShotJudge::shoot_of(const Candidate& candidate, const Strike& strike) const {
  auto shoot = std::get<act::Shoot>(shooting_action(candidate.shot, strike).body);
  if (!candidate.declared) return shoot;
  return {shoot.ball, shoot.shot, candidate.declared->call, candidate.declared->safety};
}

void ShotJudge::weigh(Candidate& candidate, int trials, std::uint64_t seed) {
  const ShotSetup& setup = candidate.shot.setup;
  const MatchState& state = setup.state;
  const Intent intent = *intent_of(state, shoot_of(candidate, candidate.shot.strike));
  // A shot among holes and skittles is several times as dear.
  const int pairs = std::max(trials / (state.table().has_fixtures() ? 6 : 2), 2);
  Random random(seed);
  candidate.chance = candidate.scoring = candidate.legal = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    const ErrorDraw drawn = draw_errors(random);
    for (const ErrorDraw& errors :
         {drawn, {-drawn.direction, -drawn.speed, -drawn.elevation, -drawn.side, -drawn.vertical}}) {
      const Strike strike =
          with_errors(candidate.shot.strike, state.table().radius(role_of(setup.ball)), style_.errors, errors);
      const ShotFacts facts =
          play_out(setup, strike_of(playable_shot(state.table(), setup.play.balls, setup.index, strike)));
      const Step step = referee_shot(state, facts, intent);
      candidate.chance += chance_in(step.state);
      candidate.scoring += scores(state, step.ruling, facts) ? 1 : 0;
      candidate.legal += step.ruling.foul ? 0 : 1;
    }
  }
  for (double* sum : {&candidate.chance, &candidate.scoring, &candidate.legal}) *sum /= 2 * pairs;
}

// Only the stroke that was played is on record. What was meant is the best that lies within the player's errors of it,
// or in the middle of the window that it was aimed at.
ShotJudge::Candidate ShotJudge::as_meant(const MatchState& placed, const act::Shoot& shoot) {
  const BallId ball = find_ball(placed.game(), shoot.ball).value_or(cue_ball);
  ShotSetup setup{placed, balls_in_play(placed), ball};
  setup.index = setup.play.index_of(ball);
  setup.at = metres(placed.now.balls[ball].value_or(Place{}));
  const Intent intent = *intent_of(placed, shoot);
  Candidate best{{setup, strike_of(shoot.shot), intent.pot}, shoot};
  const ShotFacts facts = play_out(setup, best.shot.strike);
  const bool scored = scores(placed, referee_shot(placed, facts, intent).ruling, facts);
  weigh(best, trials_of_a_reading, picking_seed);

  const auto consider = [&](const Strike& strike, double handicap) {
    Candidate other = best;
    other.shot.strike = strike;
    weigh(other, trials_of_a_reading, picking_seed);
    if (other.chance - handicap > best.chance) best = other;
  };
  const auto consider_slips = [&](double ErrorDraw::* error) {
    constexpr double likely_slip = 1.3;
    const Strike played = best.shot.strike;
    for (const double slip : {-likely_slip, likely_slip}) {
      ErrorDraw errors;
      errors.*error = slip;
      consider(with_errors(played, placed.table().radius(role_of(ball)), style_.errors, errors), least_clear_gain);
    }
  };
  if (const std::optional<AimWindow> window = aim_window(placed, shoot, scored)) {
    Strike aimed = best.shot.strike;
    aimed.direction_deg += window->turn_deg;
    // A shot that comes near a pot was meant for it, unless it is much better as a safety.
    consider(aimed, -4 * least_clear_gain);
  } else {
    consider_slips(&ErrorDraw::direction);
  }
  consider_slips(&ErrorDraw::speed);
  return best;
}

ShotJudge::Candidate ShotJudge::searched(double attack, int simulations) {
  Style style = style_;
  style.preferences.attack = attack;
  const Cancelled never_cancelled;
  Budget budget(simulations, never_cancelled);
  Candidate found{best_shot(chosen_in_, {style, windows_, budget, random_}, simulations)};
  weigh(found, trials_of_a_candidate, picking_seed);
  return found;
}

ShotJudge::Candidate ShotJudge::best_other(int simulations) {
  constexpr double sure_enough = 0.9;
  Candidate bold = searched(bold_attack, simulations);
  if (bold.scoring > sure_enough) return bold;
  Candidate careful = searched(careful_attack, simulations);
  return careful.chance > bold.chance ? careful : bold;
}

ShotWorth ShotJudge::worth_of(const Candidate& candidate) const {
  const ChosenShot& shot = candidate.shot;
  const MatchState& state = shot.setup.state;
  const act::Shoot shoot = shoot_of(candidate, shot.strike);
  const ShotFacts facts = play_out(shot.setup, strike_of(shoot.shot));
  Ruling ruling = referee_shot(state, facts, *intent_of(state, shoot)).ruling;
  const bool attacking = !shot.fluke && scores(state, ruling, facts);
  // Anything else is named by the ball that it is played at, even if it is a foul.
  if (!attacking) ruling = {};
  ShotFacts named = facts;
  if (!attacking) named.pots.clear();
  return {shot_words(state, shot.strike, named, ruling, shot.meant, wording::catalogue()), attacking,
          attacking ? candidate.scoring : candidate.legal, candidate.chance};
}

ShotJudgement ShotJudge::judgement_of(const Candidate& meant, const Candidate& better, const act::Shoot& shoot,
                                      double left) const {
  const Strike played = strike_of(shoot.shot);
  ShotJudgement judgement{.meant = worth_of(meant),
                          .better = worth_of(better),
                          .left = left,
                          .aim_deg = played.direction_deg - meant.shot.strike.direction_deg,
                          .pace = played.speed / meant.shot.strike.speed};
  if (chosen_in_.now.rules.phase == Phase::place) judgement.better_actions.push_back(placing_action(better.shot));
  judgement.better_actions.emplace_back(seat_, shoot_of(better, better.shot.strike));
  return judgement;
}

ShotJudgement ShotJudge::judge_alone(const MatchState& placed, const act::Shoot& shoot, const MatchState& left) {
  Candidate meant = as_meant(placed, shoot);
  weigh(meant, trials_of_a_verdict, judging_seed);
  return judgement_of(meant, meant, shoot, chance_in(left));
}

ShotJudgement ShotJudge::judge(const MatchState& placed, const act::Shoot& shoot, const MatchState& left) {
  const double chance_left = chance_in(left);
  Candidate meant = as_meant(placed, shoot);
  weigh(meant, trials_of_a_candidate, picking_seed);
  Candidate other = best_other(quick_search);
  if (std::max(other.chance, meant.chance) - std::min(meant.chance, chance_left) > least_cost_to_study) {
    if (Candidate deeper = best_other(deep_search); deeper.chance > other.chance) other = std::move(deeper);
  }
  weigh(meant, trials_of_a_verdict, judging_seed);
  if (other.chance > meant.chance + least_clear_gain) weigh(other, trials_of_a_verdict, judging_seed);
  return judgement_of(meant, other.chance > meant.chance + least_clear_gain ? other : meant, shoot, chance_left);
}

}  // namespace cuelock::analysis
