#pragma once

#include "analysis/coach/report.hpp"
#include "analysis/coach/win_chances.hpp"
#include "sim/bot/shot_search.hpp"

namespace cuelock::analysis {

/// Judges shots from one position for the player at the table, with that player's errors. The
/// same arguments give the same judgement on every machine.
class ShotJudge {
 public:
  /// `chosen_in` awaits a shot or a placing. It and `windows` must outlive this.
  ShotJudge(const MatchState& chosen_in, const PocketWindows& windows, const std::array<PlayerForm, 2>& forms);

  /// The player's chance of the frame in this position, or in one that follows from it.
  double chance_in(const MatchState& state);

  /// `shoot` is legal in `placed`, which is the position after any placing, and it led to `left`.
  ShotJudgement judge(const MatchState& placed, const act::Shoot& shoot, const MatchState& left);
  /// The same with no search for another idea, which takes a tenth of the time.
  ShotJudgement judge_alone(const MatchState& placed, const act::Shoot& shoot, const MatchState& left);

 private:
  struct Candidate {
    ChosenShot shot;
    std::optional<act::Shoot> declared;  ///< With the player's own call. With none, the search's pot is called.
    double chance = 0;
    double scoring = 0;
    double legal = 0;
  };

  double settled_chance(const MatchState& state);
  act::Shoot shoot_of(const Candidate& candidate, const Strike& strike) const;
  void weigh(Candidate& candidate, int trials, std::uint64_t seed);
  Candidate as_meant(const MatchState& placed, const act::Shoot& shoot);
  Candidate searched(double attack, int simulations);
  Candidate best_other(int simulations);
  ShotWorth worth_of(const Candidate& candidate) const;
  ShotJudgement judgement_of(const Candidate& meant, const Candidate& better, const act::Shoot& shoot,
                             double left) const;

  const MatchState& chosen_in_;
  const PocketWindows& windows_;
  Style style_;
  Seat seat_;
  PositionReader reader_;
  WinChances chances_;
  Random random_{1};
};

}  // namespace cuelock::analysis
