#pragma once

#include "analysis/practice/attempt.hpp"
#include "analysis/practice/drill.hpp"
#include "sim/bot/bot.hpp"
#include "sim/bot/style.hpp"

namespace cuelock::test {

using namespace analysis;

inline ShotFacts facts_of(const MatchState& state, const Shot& shot) {
  const BallsInPlay play = balls_in_play(state);
  return played_facts(state, play, play.index_of(cue_ball), strike_of(shot));
}

/// Plays that stroke at every try, from each side in turn, with those errors.
inline std::int64_t score_with_stroke(const PracticeTask& task, const Strike& stroke, const Errors& errors,
                                      Random& random) {
  TaskAttempt attempt(task, 1);
  while (!attempt.over()) {
    if (attempt.needs_setting_up()) attempt.set_up();
    const MatchState& state = attempt.state();
    const Strike meant = strike_of(cue_ball_shot(state, attempt.mirrored() ? mirror_image(stroke) : stroke));
    const Strike played = with_errors(meant, state.table().radius(BallRole::cue), errors, draw_errors(random));
    attempt.take_shot(facts_of(state, cue_ball_shot(state, played)));
  }
  return attempt.score();
}

/// The position as a bot must see it to play by the attempt's rules. For any order, that is as straight pool.
inline MatchState seen_by_bot(const TaskAttempt& attempt) {
  MatchState state = attempt.state();
  if (std::get<RunRules>(attempt.task().rules).order != PotOrder::any) return state;
  const Game& game = *find_game("straight-pool");
  state.setup = std::make_shared<const MatchSetup>(MatchSetup{game, state.table(), {}});
  state.now.balls.resize(game.ball_names().size());
  return state;
}

/// A bot plays a run until it ends or reaches its target. It has its own errors and search, but never plays safe.
inline std::int64_t score_of_run(const PracticeTask& task, const Character& bot, Random& random) {
  Style style = bot.style;
  style.preferences.attack = 2;
  style.preferences.defence = 0;
  const Character attacker{.style = style};
  TaskAttempt attempt(task, 1);
  while (!attempt.over() && attempt.score() < task.target) {
    const Action action = bot_action(seen_by_bot(attempt), attacker, random);
    if (const auto* shoot = std::get_if<act::Shoot>(&action.body)) {
      attempt.take_shot(facts_of(attempt.state(), shoot->shot));
    } else if (attempt.place(std::get<act::PlaceBall>(action.body))) {
      break;
    }
  }
  return attempt.score();
}

/// The share of that many attempts in which the bot reaches the drill's target.
inline double share_passed(const Drill& drill, const Character& bot, int attempts, Random& random) {
  const PracticeTask task = task_of(drill);
  int passed = 0;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const std::int64_t score = std::holds_alternative<ShotGoal>(drill.rules)
                                   ? score_with_stroke(task, drill.stroke, bot.style.errors, random)
                                   : score_of_run(task, bot, random);
    if (score >= drill.target) ++passed;
  }
  return static_cast<double>(passed) / attempts;
}

}  // namespace cuelock::test
