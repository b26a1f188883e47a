#pragma once

#include "analysis/practice/attempt.hpp"
#include "vrclient/matches/match_playback.hpp"
#include "vrclient/training/score_book.hpp"

namespace cuelock::vrclient {

/// An attempt at a drill or a challenge, on the table. A shot is scored and saved as it is struck, and told once it has
/// been seen.
class ExerciseMatch : public Match {
 public:
  ExerciseMatch(const analysis::PracticeTask& task, bool allows_guide, ScoreBook& scores, std::uint64_t seed);

  bool refereed() const override { return false; }
  const Exercise* exercise() const override { return &shown_; }
  bool my_turn() const override { return !attempt_.over() && Match::my_turn(); }
  std::optional<std::string> act(const Action& action, std::optional<StrokeTrace> trace) override;

  /// Call it in each frame, whatever the menu is doing. `held_s` is real time for which the game stood still.
  void follow(const MatchPlayback& playback, double seconds, double held_s);

  const analysis::TaskAttempt& attempt() const { return attempt_; }
  /// Whether it is over, and its last shot has been seen.
  bool concluded() const { return concluded_; }
  /// "7 of 10: passed. That is your best." It is for an attempt that is over.
  std::string outcome_words() const;
  /// That stroke from where the balls lie, to be shown but not scored. Null unless the player could shoot now.
  std::shared_ptr<const PlayedAction> demonstration(const Strike& stroke) const;

 private:
  void save_score();
  void show_table();
  std::string progress_words(double seconds, std::int64_t score, int shots) const;

  analysis::TaskAttempt attempt_;
  ScoreBook& scores_;
  std::optional<std::int64_t> earlier_best_;
  std::optional<std::int64_t> started_ms_;  ///< Set once the attempt is in the score book.
  Exercise shown_;
  std::int64_t shown_score_ = 0;
  int shown_shots_ = 0;
  double struck_at_s_ = 0;  ///< On the attempt's clock.
  double at_rest_s_ = 0;    ///< Since the balls stopped.
  bool concluded_ = false;
};

}  // namespace cuelock::vrclient
