#pragma once

#include <optional>
#include <vector>

#include "sim/bot/bot.hpp"
#include "sim/bot/evaluator.hpp"
#include "sim/bot/routes.hpp"

namespace cuelock {

/// The simulations that one decision may still run.
class Budget {
 public:
  Budget(int simulations, const Cancelled& cancelled) : probes_(probes_each * simulations), cancelled_(cancelled) {}

  int left() const { return probes_ / probes_each; }
  /// Whether it is down to that many, or the search is cancelled.
  bool down_to(int simulations) const { return left() <= std::max(simulations, 0) || (cancelled_ && cancelled_()); }
  void spend_simulations(int count) { probes_ -= probes_each * count; }
  void spend_probes(int probes) { probes_ -= probes; }

 private:
  static constexpr int probes_each = 4;
  int probes_;
  const Cancelled& cancelled_;
};

/// A shot, and what its trials have shown.
struct Plan {
  const ShotSetup* setup = nullptr;
  const Route* route = nullptr;  ///< Null for a free stroke.
  Strike strike;
  double aside = 0;  ///< See `solve_aim`.
  std::optional<Pot> meant;
  Intent intent;

  bool scores = false;  ///< With no error, as is the next.
  bool fouls = false;
  double error_free_value = 0;  ///< Its worth with no error, less a guess at the risk.
  double lookahead_value = 0;   ///< What trying out the next shot has added.
  int trials = 0;
  double weight = 0;
  double total = 0;
  double successes = 0;

  /// The error-free value counts for half a trial.
  double value() const { return (total + 0.5 * error_free_value) / (weight + 0.5) + lookahead_value; }
  double success() const { return weight > 0 ? successes / weight : 0; }
};

/// What the referee sees of a strike.
ShotFacts play_out(const ShotSetup& setup, const Strike& strike);

/// Judges plans from one position under a player's errors. Every plan meets the same errors in the same order, so that
/// luck does not pick the winner.
class PlanSampler {
 public:
  struct TrialResult {
    Step step;
    double value = 0;
  };

  PlanSampler(const MatchState& from, const Style& style, const PocketWindows& windows, Budget& budget, Random& random);

  /// Plays a plan once with no error. A free stroke is then meant to do whatever it did.
  void play_without_error(Plan& plan);
  /// Plays it with the errors of that trial.
  TrialResult play(const Plan& plan, int trial);
  /// Plays further trials until the plan has had that many.
  void extend(Plan& plan, int trials);
  /// Successive halving, in about that many simulations. It leaves the best first.
  void halve_successively(std::vector<Plan>& plans, int simulations, std::size_t survivors);

 private:
  struct Draw {
    ErrorDraw error_draw;
    double weight = 0;
  };

  const Draw& draw(int trial);
  TrialResult judge(const Plan& plan, const ShotFacts& facts);

  const Style& style_;
  Budget& budget_;
  Evaluator evaluator_;
  Random random_;
  std::vector<Draw> draws_;
};

/// Sorts them, best first, and keeps that many. No one route takes much over half the places while others are left.
void keep_best(std::vector<Plan>& plans, std::size_t count);

}  // namespace cuelock
