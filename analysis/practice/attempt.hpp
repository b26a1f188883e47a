#pragma once

#include "analysis/practice/task.hpp"
#include "sim/match/action.hpp"

namespace cuelock::analysis {

/// What a shot costs on the clock, however quickly it is shown.
struct ShotTimes {
  double roll_s = 0;
  double last_pot_s = 0;
};

/// One go at a drill or a challenge. It judges every shot, and keeps the score and the time. Nothing can be undone.
class TaskAttempt {
 public:
  /// The seed is for the gaps in a rack.
  TaskAttempt(PracticeTask task, std::uint64_t seed);

  const PracticeTask& task() const { return task_; }
  /// In `Phase::rack` when the balls must be set up again, and once a shot has ended the attempt.
  const MatchState& state() const { return state_; }
  /// As it stands on the side of the table that is in use. Empty in a run.
  std::optional<ShotGoal> shot_goal() const;
  bool mirrored() const { return mirrored_; }
  /// The balls that the player should now play at, if that is not all of them.
  BallSet marked_balls() const;

  bool needs_setting_up() const { return !over_ && state_.now.rules.phase == Phase::rack; }
  void set_up();
  /// Returns why the ball in hand may not go there, or nothing.
  std::optional<std::string> place(const act::PlaceBall& placing);
  /// `facts` are of a shot from `state`.
  void take_shot(const ShotFacts& facts, const ShotTimes& times = {});
  /// For the time between shots. The clock starts with the first strike.
  void spend(double seconds);

  bool over() const { return over_; }
  int shots() const { return shots_; }
  double seconds() const { return seconds_; }
  std::int64_t score() const;
  /// On the last shot. It may be empty.
  const std::string& verdict() const { return verdict_; }
  bool failed() const { return failed_; }

 private:
  void take_try(const ShotFacts& facts, const ShotGoal& goal);
  void take_pots(const ShotFacts& facts, const RunRules& rules);
  void take_ruling(const ShotFacts& facts);
  BallSet balls_on() const;

  PracticeTask task_;
  Random random_;
  MatchState state_;
  bool mirrored_ = false;
  bool breaking_ = false;
  bool over_ = false;
  int shots_ = 0;
  int fouls_ = 0;
  int scored_ = 0;
  double seconds_ = 0;
  std::string verdict_;
  bool failed_ = false;
};

/// The same stroke from the other side of the table's long axis.
Strike mirror_image(Strike strike);

}  // namespace cuelock::analysis
