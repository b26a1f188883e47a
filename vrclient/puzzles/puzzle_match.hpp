#pragma once

#include "analysis/puzzles/goal.hpp"
#include "vrclient/matches/match.hpp"

namespace cuelock::vrclient {

/// One shot at a puzzle.
class PuzzleMatch : public Match {
 public:
  /// A try for the leaderboard.
  struct Counted {
    int number = 0;
    int of = 0;
    double left_s = 0;
  };

  PuzzleMatch(const MatchState& start, record::PuzzleId id, record::PuzzleGoal goal, std::string title,
              std::optional<Counted> counted);

  /// Has the table play this by itself.
  void demonstrate(const Action& solution, std::string words);
  /// Runs down a counted try's time, also while the menu is open: the server's clock does not stop.
  void pass_time(double seconds);

  record::PuzzleId id() const { return id_; }
  const std::optional<Counted>& counted() const { return counted_; }
  bool demonstrates() const { return demonstrated_.has_value(); }
  bool ended() const { return !exercise_.verdict.empty(); }
  bool solved() const { return ended() && !exercise_.failed; }

  const Exercise* exercise() const override { return &exercise_; }
  bool my_turn() const override { return !ended() && !demonstrates(); }
  std::optional<std::string> act(const Action& action, std::optional<StrokeTrace> trace) override;
  void proceed() override;

 private:
  std::optional<std::string> play(const Action& action, std::optional<StrokeTrace> trace);

  record::PuzzleId id_;
  record::PuzzleGoal goal_;
  std::optional<Counted> counted_;
  std::optional<Action> demonstrated_;
  double shown_s_ = 0;
  Exercise exercise_;
};

}  // namespace cuelock::vrclient
