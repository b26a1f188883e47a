#include "analysis/fairplay/examine.hpp"

#include "analysis/review/what_if.hpp"
#include "sim/bot/evaluator.hpp"

namespace cuelock::analysis {

std::array<std::vector<ShotEvidence>, 2> examine(const Replay& replay, const std::stop_token& stop) {
  constexpr int trials = 20;
  constexpr std::int64_t traced_actions = 2400;
  std::array<std::vector<ShotEvidence>, 2> evidence;
  if (other_revision(replay.header)) return evidence;
  const Review review(replay);
  for (std::size_t action = 1; action < review.size() && !stop.stop_requested(); ++action) {
    if (review.shoot(action) == nullptr) continue;
    const RulesState rules = review.rules_before(action);
    if (rules.stage == Stage::lag || rules.stage == Stage::opening || rules.closed_rack != 0) continue;
    const std::optional<Odds> tried = odds(review, action, as_played(review, action), trials);
    if (!tried) continue;
    const Entry& entry = review[action];
    evidence[rules.turn].push_back(
        {.match = replay.header.id,
         .seq = entry.seq,
         .made = succeeds(entry.outcome.ruling),
         .chance = static_cast<double>(tried->keeps) / trials,
         .thought_ms = std::max<std::int64_t>(entry.elapsed_ms - review[action - 1].elapsed_ms, 0),
         .trace_due = replay.header.players[rules.turn].input == InputKind::vr && entry.seq < traced_actions,
         .traced = replay.traces.contains(entry.seq)});
  }
  return evidence;
}

}  // namespace cuelock::analysis
