#include "footage/checked_match.hpp"

#include <utility>

#include "sim/match/dispute_state.hpp"

namespace cuelock::footage {

CheckedMatch::CheckedMatch(Replay replay, const std::optional<PublicKey>& server_key)
    : review_(std::move(replay)), key_checked_(server_key.has_value()), conditions_{first_condition(review_)} {
  verdict_ = record::verify(review_.replay(), server_key, [this](const Entry& entry, const Step& step) {
    while (std::ssize(conditions_) <= entry.seq) advance({});
    advance(step.timeline);
  });
  // Verification simulates nothing after a fault, nor any action of another revision.
  while (conditions_.size() <= review_.size()) advance({});
}

void CheckedMatch::advance(std::optional<Timeline> timeline) {
  conditions_.push_back(condition_after(review_, conditions_.size() - 1, conditions_.back(), std::move(timeline)));
}

bool CheckedMatch::at_fault(std::size_t action) const {
  return verdict_.faulty_action == static_cast<std::int64_t>(action);
}

scene::Playback CheckedMatch::playback(std::size_t action, analysis::ReplayedShot shot) const {
  const BallCondition& balls = conditions_[review_.shoot(action) != nullptr ? action : action + 1];
  return playback_of(review_.table(), std::move(shot), balls.turns, balls.potted);
}

std::size_t CheckedMatch::first_of_interest() const {
  const auto exists = [&](std::int64_t action) { return std::cmp_less(action, review_.size()); };
  if (const std::vector<Note> open = dispute_state_of(replay().notes).open; !open.empty() && exists(open.front().seq)) {
    return open.front().seq;
  }
  if (const std::optional<std::int64_t> faulty = verdict_.faulty_action) return *faulty;
  if (replay().seal.status == MatchStatus::live && review_.size() > 0) return review_.size() - 1;
  for (std::size_t action = 0; action < review_.size(); ++action) {
    if (review_.shoot(action) != nullptr) return action;
  }
  return 0;
}

}  // namespace cuelock::footage
