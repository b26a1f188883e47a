#include "analysis/statistics/match_tally.hpp"

#include <algorithm>
#include <utility>

#include "analysis/review/review.hpp"
#include "analysis/statistics/pot_attempt.hpp"
#include "sim/bot/evaluator.hpp"
#include "sim/match/summary.hpp"

namespace cuelock::analysis {
namespace {

std::size_t pot_band(const PotAttempt& attempt) {
  const auto band = [](double value, std::size_t count) {
    return std::min(static_cast<std::size_t>(value), count - 1);
  };
  return band(attempt.distance / pot_distance_band, pot_distance_bands) * pot_angle_bands +
         band(attempt.cut_deg / pot_angle_band_deg, pot_angle_bands);
}

/// Elsewhere a safety cannot be told from a miss.
bool shows_safeties(const MatchState& state) {
  const Scoring& scoring = state.game().scoring();
  return scoring.pots && !scoring.cannons && !scoring.in_offs && !scoring.banks && !state.table().pockets().empty();
}

}  // namespace

void MatchTally::add(const MatchState& before, const Action& action, const Step& step) {
  if (before.now.rules.stage == Stage::lag) return;
  const Seat actor = action.seat.value_or(before.now.rules.turn);
  if (const auto* shoot = std::get_if<act::Shoot>(&action.body)) add_shot(before, *shoot, step, actor);
  if (action.is<act::Timeout>()) end_run();
  if (step.ruling.frame == FrameResult::open || action.is<act::Result>()) return;
  const bool won = (step.ruling.frame == FrameResult::won) == (actor == seat_);
  totals_.frames.add(won);
  if (won && runs_from_break_ && action.is<act::Shoot>()) ++totals_.break_and_runs;
  safety_unanswered_ = false;
  end_run();
}

void MatchTally::add_shot(const MatchState& before, const act::Shoot& shoot, const Step& step, Seat shooter) {
  ShotFacts facts;
  if (step.timeline) {
    const BallsInPlay play = balls_in_play(before);
    const std::size_t struck = play.index_of(find_ball(before.game(), shoot.ball).value_or(cue_ball));
    facts = shot_facts(before.table(), {play.balls, strike_of(shoot.shot), struck}, *step.timeline, play.ids,
                       before.now.balls.size());
  }
  const Ruling& ruling = step.ruling;
  const bool scored = step.timeline ? scores(before, ruling, facts) : succeeds(ruling);
  if (std::exchange(safety_unanswered_, false) && shooter != seat_) totals_.safeties.add(!scored);
  if (shooter != seat_) return end_run();

  ++totals_.shots;
  totals_.fouls += ruling.foul ? 1 : 0;
  if (before.now.rules.stage == Stage::opening) {
    end_run();
    totals_.breaks.add(scored);
    totals_.break_fouls += ruling.foul ? 1 : 0;
    runs_from_break_ = true;
  }
  if (step.timeline) add_own_shot(before, shoot, ruling, facts);
  if (!scored) return end_run();
  const int balls = std::max(static_cast<int>(facts.pots.size()), 1);
  run_ += before.game().scoring().points ? ruling.points : balls;
}

void MatchTally::add_own_shot(const MatchState& before, const act::Shoot& shoot, const Ruling& ruling,
                              const ShotFacts& facts) {
  if (ruling.foul && facts.potted()[facts.struck]) {
    ++totals_.in_offs;
  } else if (ruling.foul && (facts.first_hits & before.game().balls_on(before.now)).none()) {
    ++totals_.missed_hits;
  }
  if (before.now.rules.stage != Stage::play) return;
  if (const std::optional<PotAttempt> attempt = pot_attempt(before, shoot, facts))
    return totals_.pots[pot_band(*attempt)].add(attempt->dropped);
  const bool called_pot = shoot.call && shoot.call->pocket != no_pocket;
  const bool safety = shoot.safety || (shows_safeties(before) && !called_pot && !scores(before, ruling, facts) &&
                                       sees_a_ball_on(before, facts.struck));
  if (safety && ruling.foul) totals_.safeties.add(false);
  safety_unanswered_ = safety && !ruling.foul;
}

void MatchTally::end_run() {
  totals_.add_run(std::exchange(run_, 0));
  runs_from_break_ = false;
}

GameStatistics MatchTally::totals(std::optional<Seat> winner) const {
  GameStatistics totals = totals_;
  totals.add_run(run_);
  if (winner) totals.matches.add(winner == seat_);
  return totals;
}

std::optional<GameStatistics> match_statistics(const Replay& replay, Seat seat) {
  const Review review(replay);
  const std::optional<Seat> winner = summary_of(replay).winner;
  if (!winner || review.game() == nullptr) return std::nullopt;
  MatchTally tally(seat);
  for (std::size_t index = 1; index < review.size(); ++index) {
    const std::optional<MatchState> before = review.state_of(review.before(index));
    if (!before) continue;
    const Entry& entry = review[index];
    const auto step = apply(*before, entry.action);
    // Under another revision the shot may now go otherwise.
    const bool as_recorded = step && step->ruling == entry.outcome.ruling;
    tally.add(*before, entry.action, as_recorded ? *step : Step{*before, entry.outcome.ruling});
  }
  return tally.totals(winner);
}

}  // namespace cuelock::analysis
