#pragma once

#include "analysis/review/review.hpp"
#include "editor/records/traced_stroke.hpp"
#include "record/verify.hpp"
#include "scene/model/playback.hpp"

namespace cuelock::editor {

/// How each ball is turned, by its name.
using Turns = std::map<std::string, scene::Turn>;

/// A ball that is not in `turns` is turned as when it is first set down.
scene::Playback playback_of(const Table& table, analysis::ReplayedShot shot, const Turns& turns = {},
                            const PottedBalls& below = {});

/// A match as it was opened and checked. It never changes, so threads can share it.
class Case {
 public:
  /// `server_key` is the key that the match's database or server goes by.
  Case(Replay replay, const std::optional<PublicKey>& server_key);

  const analysis::Review& review() const { return review_; }
  const Replay& replay() const { return review_.replay(); }
  const record::Verdict& verdict() const { return verdict_; }

  /// "Verified", and a sentence or two on what that means.
  std::string verdict_title() const;
  std::string verdict_words() const;
  /// Whether verification failed at that action.
  bool at_fault(std::size_t action) const;
  /// What was checked of one action.
  std::string check_words(std::size_t action) const;

  /// The shot, or a variation of it, with each ball turned, and the nets filled, as the actions before that one left
  /// them.
  scene::Playback playback(std::size_t action, analysis::ReplayedShot shot) const;

  std::optional<TracedStroke> stroke(std::size_t action) const {
    return TracedStroke::of(replay(), review_.table(), static_cast<std::int64_t>(action));
  }

  /// The first open flag's action, or else the one that failed its check, the last of a live match, or the first shot.
  std::size_t first_of_interest() const;

 private:
  record::Verdict verdict_;
  bool key_checked_;
  analysis::Review review_;
  std::vector<Turns> turns_;        ///< Before each action.
  std::vector<PottedBalls> below_;  ///< The same.
};

}  // namespace cuelock::editor
