#pragma once

#include "sim/rules/pool.hpp"

namespace cuelock {

/// What 9-ball and 10-ball share: the lowest ball first, the push-out and three fouls. The highest ball wins the rack.
class RotationGame : public PoolGame {
 public:
  BallSet balls_on(const Situation& now) const final;
  Ruling judge(const Table& table, Situation& now, const ShotFacts& facts, const Intent& intent) const final;

 protected:
  using PoolGame::PoolGame;

  /// Rules on a shot that pots a ball, and is neither a foul nor a push-out. `stage` is the one that it was played in.
  virtual Ruling judge_pots(Situation& now, const ShotFacts& facts, const Intent& intent, Stage stage) const = 0;

 private:
  FrameStatus status(const Situation& now) const final;
  std::vector<BallId> rack_order(Random& random) const final;
  Ruling penalise(const Table& table, Situation& now, const Finding& cause) const final;
  std::optional<Finding> foul_of(const Table& table, const Situation& now, const ShotFacts& facts) const;

  BallId highest() const { return ball_names().size() - 1; }
};

}  // namespace cuelock
