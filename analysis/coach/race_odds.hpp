#pragma once

#include <cstddef>
#include <vector>

namespace cuelock::analysis {

/// The chances in a simple game, in which each shot scores at its player's fixed rate, a miss passes the turn, and
/// whoever first scores as often as they need to wins. They are those of the player who is at the table.
class RaceOdds {
 public:
  struct NextShot {
    double if_scores = 0;
    double if_misses = 0;

    double at_rate(double rate) const { return rate * if_scores + (1 - rate) * if_misses; }
  };

  /// Both rates must be above zero.
  RaceOdds(double own_rate, double other_rate) : own_rate_(own_rate), other_rate_(other_rate) {}

  /// The needs may have fractions. One that is under 1 counts as 1.
  NextShot apart(double own_need, double other_need);
  /// When both players work through the same balls, and the last one wins.
  NextShot shared(std::size_t left) const;

 private:
  struct Chances {
    double at_table = 0;
    double waiting = 0;
  };

  Chances solved(double after_own_score, double after_others_score) const;
  void grow(std::size_t size);
  Chances at(std::size_t own, std::size_t other) const { return chances_[own * size_ + other]; }

  double own_rate_;
  double other_rate_;
  std::size_t size_ = 0;
  std::vector<Chances> chances_;  ///< By both needs.
};

}  // namespace cuelock::analysis
