#include "sim/match/recorded_ruling.hpp"

#include <utility>

namespace cuelock {

Ruling with_findings(const MatchState& before, const Entry& entry) {
  const Outcome& recorded = entry.outcome;
  if (!recorded.ruling.findings.empty()) return recorded.ruling;
  auto step = apply(before, entry.action);
  if (!step || step->ruling != recorded.ruling || state_hash(snapshot(step->state)) != recorded.hash) {
    return recorded.ruling;
  }
  return std::move(step->ruling);
}

}  // namespace cuelock
