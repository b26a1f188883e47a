#pragma once

#include "analysis/coach/coached_match.hpp"
#include "analysis/coach/survey.hpp"
#include "vrclient/matches/match.hpp"

namespace cuelock::vrclient {

/// One visit to the table from where a shot of a match was chosen. The coach gives a verdict on each shot.
class SecondTry : public Match {
 public:
  SecondTry(const analysis::CoachedMatch& match, const analysis::CoachedShot& shot);

  const Exercise* exercise() const override { return &exercise_; }
  bool my_turn() const override { return !visit_over(); }
  std::optional<std::string> act(const Action& action, std::optional<StrokeTrace> trace) override;
  bool can_undo() const override { return !history_.empty(); }
  void undo() override;

  bool visit_over() const;

 private:
  void judge(const act::Shoot& shoot);
  void set_goal();

  Seat seat_;
  RulesState first_rules_;
  std::array<analysis::PlayerForm, 2> forms_;
  PocketWindows windows_;
  Exercise exercise_;
};

}  // namespace cuelock::vrclient
