#include "vrclient/matches/refereed_practice.hpp"

namespace cuelock::vrclient {

RefereedPractice::RefereedPractice(const MatchState& start, std::uint64_t seed)
    : Match(MatchKind::practice, start, {Participant{"First player"}, Participant{"Second player"}}, 0), random_(seed) {
  RefereedPractice::proceed();
}

std::optional<std::string> RefereedPractice::act(const Action& action, std::optional<StrokeTrace> trace) {
  auto step = apply(state(), action);
  if (!step) return step.error().reason;
  record(action, *std::move(step), true, std::move(trace));
  return std::nullopt;
}

void RefereedPractice::proceed() {
  if (const std::optional<Action> due = due_action(state(), random_.bytes<RackSeed>())) {
    RefereedPractice::act(*due, std::nullopt);
  }
}

void RefereedPractice::undo() {
  while (can_undo()) {
    const bool by_player = history_.back()->action.author().has_value();
    history_.pop_back();
    if (by_player) return;
  }
}

}  // namespace cuelock::vrclient
