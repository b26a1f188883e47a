#pragma once

#include "footage/ball_history.hpp"
#include "footage/traced_stroke.hpp"
#include "record/verify.hpp"

namespace cuelock::footage {

/// A match that has been opened and verified. It never changes, so threads can share it.
class CheckedMatch {
 public:
  /// `server_key` is the key of the database or server that the match came from.
  CheckedMatch(Replay replay, const std::optional<PublicKey>& server_key);

  const analysis::Review& review() const { return review_; }
  const Replay& replay() const { return review_.replay(); }
  const record::Verdict& verdict() const { return verdict_; }

  /// Whether the record was compared with the key of the database or server that it came from.
  bool key_checked() const { return key_checked_; }
  /// Whether verification failed at that action.
  bool at_fault(std::size_t action) const;

  /// The shot, or a variation of it, with each ball turned, and the nets filled, as the actions before that one left
  /// them.
  scene::Playback playback(std::size_t action, analysis::ReplayedShot shot) const;

  std::optional<TracedStroke> stroke(std::size_t action) const {
    return TracedStroke::of(replay(), review_.table(), static_cast<std::int64_t>(action));
  }

  /// The first open flag's action, or else the one that failed its check, the last of a live match, or the first shot.
  std::size_t first_of_interest() const;

 private:
  /// Adds how the next action leaves the balls. `timeline` is its shot's, if that has been simulated already.
  void advance(std::optional<Timeline> timeline);

  analysis::Review review_;
  record::Verdict verdict_;
  bool key_checked_;
  std::vector<BallCondition> conditions_;  ///< Before each action.
};

}  // namespace cuelock::footage
