#include "editor/records/case.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/match/dispute_state.hpp"

namespace cuelock::editor {

scene::Playback playback_of(const Table& table, analysis::ReplayedShot shot, const Turns& turns,
                            const PottedBalls& below) {
  std::vector<scene::BallPose> balls;
  for (std::size_t ball = 0; ball < shot.balls.size(); ++ball) {
    const std::string& name = shot.names[ball];
    balls.push_back({ball_look(shot.game, name), shot.balls[ball].motion.position, table.radius(shot.balls[ball].role),
                     turns.contains(name) ? turns.at(name) : scene::first_turn(name)});
  }
  return {table, balls, std::move(shot.timeline), shot.strike, below};
}

Case::Case(Replay replay, const std::optional<PublicKey>& server_key)
    : verdict_(record::verify(replay, server_key)),
      key_checked_(server_key.has_value()),
      review_(std::move(replay)),
      turns_(1),
      below_(1) {
  if (const auto start = start_match(review_.replay().header)) below_.front() = tidied({}, *start);
  for (std::size_t action = 0; action < review_.size(); ++action) {
    Turns turns = review_[action].action.is<act::Rack>() ? Turns() : turns_.back();
    PottedBalls below = below_.back();
    if (review_.shoot(action) != nullptr) {
      const analysis::ReplayedShot shot = review_.replay_shot(action);
      const scene::Playback shown = playback(action, shot);
      turns.clear();
      for (std::size_t ball = 0; ball < shown.size(); ++ball)
        turns[shot.names[ball]] = shown.ball(ball, shown.end()).turn;
      if (shot.timeline) below = after_shot(review_.table(), below, *shot.timeline, shot.balls, shot.names);
    }
    const std::optional<MatchState> after = review_.state_of(review_.before(action + 1));
    below_.push_back(after ? tidied(below, *after) : PottedBalls());
    turns_.push_back(std::move(turns));
  }
}

std::string Case::verdict_title() const {
  if (verdict_.kind == record::Verdict::Kind::other_revision) return "Another revision";
  return verdict_.kind == record::Verdict::Kind::verified ? "Verified" : "Failed verification";
}

std::string Case::verdict_words() const {
  if (verdict_.kind == record::Verdict::Kind::failed) {
    return "This record cannot be trusted. The first fault is in " + verdict_.detail + ".";
  }
  const std::string words =
      verdict_.kind == record::Verdict::Kind::verified
          ? fmt::format("All {} actions were simulated again to the recorded hashes, and every signature holds.",
                        review_.size())
          : "Recorded under " + verdict_.detail +
                ". Every signature holds, and positions and rulings are as recorded. The motion is approximate.";
  return key_checked_
             ? words
             : words + " Anyone can sign a file, so compare the server's key with the one that its operator publishes.";
}

bool Case::at_fault(std::size_t action) const {
  return verdict_.detail.starts_with(fmt::format("action {}:", action));
}

std::string Case::check_words(std::size_t action) const {
  if (std::cmp_less(action, verdict_.sound_actions)) {
    std::string words = other_revision(replay().header) ? "Signature holds. The motion is approximate."
                                                        : "Signature and hash verified.";
    if (const std::optional<TracedStroke> traced = stroke(action)) words += " " + traced->words();
    if (std::ranges::count(verdict_.missing_traces, static_cast<std::int64_t>(action)) > 0) {
      words += " The trace of its stroke was promised, but has not arrived.";
    }
    return words;
  }
  return at_fault(action) ? "Failed: " + verdict_.detail + "." : "Not checked, because of an earlier fault.";
}

scene::Playback Case::playback(std::size_t action, analysis::ReplayedShot shot) const {
  return playback_of(review_.table(), std::move(shot),
                     review_[action].action.is<act::Rack>() ? Turns() : turns_[action],
                     below_[review_.shoot(action) != nullptr ? action : action + 1]);
}

std::size_t Case::first_of_interest() const {
  const auto held = [&](std::int64_t action) { return std::cmp_less(action, review_.size()); };
  if (const std::vector<Note> open = dispute_state_of(replay().notes).open; !open.empty() && held(open.front().seq)) {
    return open.front().seq;
  }
  if (at_fault(verdict_.sound_actions) && held(verdict_.sound_actions)) return verdict_.sound_actions;
  if (replay().seal.status == MatchStatus::live && review_.size() > 0) return review_.size() - 1;
  for (std::size_t action = 0; action < review_.size(); ++action) {
    if (review_.shoot(action) != nullptr) return action;
  }
  return 0;
}

}  // namespace cuelock::editor
