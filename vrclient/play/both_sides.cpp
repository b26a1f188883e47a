#include "vrclient/play/both_sides.hpp"

namespace cuelock::vrclient {

BothSides::BothSides(const MatchState& start, std::uint64_t seed)
    : Contest(ContestKind::practice, start, {Side{"First player"}, Side{"Second player"}}, 0), random_(seed) {
  BothSides::proceed();
}

std::optional<std::string> BothSides::act(const Action& action, std::optional<StrokeTrace> trace) {
  auto step = apply(state(), action);
  if (!step) return step.error().reason;
  record(action, *std::move(step), true, std::move(trace));
  return std::nullopt;
}

void BothSides::proceed() {
  if (const std::optional<Action> due = due_action(state(), random_.bytes<RackSeed>())) {
    BothSides::act(*due, std::nullopt);
  }
}

void BothSides::undo() {
  while (can_undo()) {
    const bool by_player = history_.back()->action.author().has_value();
    history_.pop_back();
    if (by_player) return;
  }
}

}  // namespace cuelock::vrclient
