#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "analysis/coach/player_form.hpp"
#include "sim/match/action.hpp"

namespace cuelock::analysis {

/// What a shot is worth to a player, over many tries with their own errors.
struct ShotWorth {
  std::string words;       ///< Such as "Pot the 3 in the corner, with draw".
  bool attacking = false;  ///< Whether it is played to pot or score.
  double success = 0;      ///< How often an attacking shot does so, or any other is legal.
  double chance = 0;       ///< Of winning the frame.
};

enum class Fault { none, slip, mistake, blunder };
constexpr std::array<std::string_view, 4> fault_names{"none", "slip", "mistake", "blunder"};

/// A shot against the best that its player had. Its chances are that player's own.
struct ShotJudgement {
  ShotWorth meant;                     ///< The player's own idea, delivered as they must have meant it.
  ShotWorth better;                    ///< The same as `meant` if nothing was clearly better.
  std::vector<Action> better_actions;  ///< Any placing, and then the shot.
  double left = 0;                     ///< The chance that the shot did leave.
  double aim_deg = 0;                  ///< How far to the left of `meant` it went. Negative is to the right.
  double pace = 1;                     ///< Its speed, as a multiple of that of `meant`.

  double choice_cost() const { return better.chance - meant.chance; }
  double execution_cost() const { return std::max(meant.chance - left, 0.0); }
  double cost() const { return choice_cost() + execution_cost(); }
  Fault fault() const {
    constexpr std::array least_costs{0.05, 0.1, 0.2};
    return static_cast<Fault>(std::ranges::upper_bound(least_costs, cost()) - least_costs.begin());
  }
};

/// What a trace shows of a stroke's delivery, from the back of the swing to the ball.
struct StrokeFindings {
  double steering_deg = 0;  ///< How far the cue turned to the left.
  double tip_right_mm = 0;  ///< Where the tip landed, from where it was lined up.
  double tip_up_mm = 0;
  double tip_speed = 0;   ///< At the ball, m/s.
  double peak_speed = 0;  ///< The greatest on the way there.
};

struct CoachedShot {
  int number = 0;  ///< From 1, as a match's page numbers its shots.
  int action = 0;
  int decided_at = 0;  ///< The action before which it was chosen. Only placings lie between the two.
  int frame = 0;       ///< From 1.
  Seat seat = 0;
  /// Seat 0's chance of winning the frame, allowing for how well each player is playing.
  double chance_before = 0;
  double chance_after = 0;
  std::optional<ShotJudgement> judgement;
  std::optional<StrokeFindings> stroke;

  Fault fault() const { return judgement ? judgement->fault() : Fault::none; }
};

struct CoachedPlayer {
  std::optional<double> accuracy;  ///< From 0 to 100. Empty if they played nothing but breaks.
  PlayerForm form;
};

struct CoachReport {
  std::array<CoachedPlayer, 2> players;
  std::vector<CoachedShot> shots;  ///< All but the lags.
};

}  // namespace cuelock::analysis
