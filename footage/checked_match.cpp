#include "footage/checked_match.hpp"

#include <utility>

#include "sim/match/dispute_state.hpp"

namespace cuelock::footage {

scene::Playback playback_of(const Table& table, analysis::ReplayedShot shot, const Turns& turns,
                            const PottedBalls& potted) {
  std::vector<scene::BallPose> balls;
  for (std::size_t ball = 0; ball < shot.balls.size(); ++ball) {
    const std::string& name = shot.names[ball];
    balls.push_back({ball_look(shot.game, name), shot.balls[ball].motion.position, table.radius(shot.balls[ball].role),
                     turns.contains(name) ? turns.at(name) : scene::first_turn(name)});
  }
  return {table, balls, std::move(shot.timeline), shot.strike, potted};
}

CheckedMatch::CheckedMatch(Replay replay, const std::optional<PublicKey>& server_key)
    : review_(std::move(replay)), key_checked_(server_key.has_value()), turns_(1), potted_(1) {
  if (const auto start = start_under_todays_revisions(review_.replay().header))
    potted_.front() = matched_to_state({}, *start);
  verdict_ = record::verify(review_.replay(), server_key, [this](const Entry& entry, const Step& step) {
    while (std::ssize(turns_) <= entry.seq) advance({});
    advance(step.timeline);
  });
  // Verification simulates nothing after a fault, nor any action of another revision.
  while (turns_.size() <= review_.size()) advance({});
}

void CheckedMatch::advance(std::optional<Timeline> timeline) {
  const std::size_t action = turns_.size() - 1;
  Turns turns = review_[action].action.is<act::Rack>() ? Turns() : turns_.back();
  PottedBalls potted = potted_.back();
  if (const act::Shoot* shoot = review_.shoot(action)) {
    analysis::ReplayedShot shot =
        timeline ? review_.set_up_shot(review_.shot_start(action), strike_of(shoot->shot), shoot->ball)
                 : review_.replay_shot(action);
    if (timeline && shot.strike) shot.timeline = std::move(timeline);
    const scene::Playback shown = playback(action, shot);
    turns.clear();
    for (std::size_t ball = 0; ball < shown.size(); ++ball)
      turns[shot.names[ball]] = shown.ball(ball, shown.end()).turn;
    if (shot.timeline) potted = after_shot(review_.table(), potted, *shot.timeline, shot.balls, shot.names);
  }
  const std::optional<MatchState> after = review_.state_of(review_.before(action + 1));
  potted_.push_back(after ? matched_to_state(potted, *after) : PottedBalls());
  turns_.push_back(std::move(turns));
}

bool CheckedMatch::at_fault(std::size_t action) const {
  return verdict_.faulty_action == static_cast<std::int64_t>(action);
}

scene::Playback CheckedMatch::playback(std::size_t action, analysis::ReplayedShot shot) const {
  return playback_of(review_.table(), std::move(shot),
                     review_[action].action.is<act::Rack>() ? Turns() : turns_[action],
                     potted_[review_.shoot(action) != nullptr ? action : action + 1]);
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
