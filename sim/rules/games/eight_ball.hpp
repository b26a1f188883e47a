#pragma once

#include "sim/rules/pool.hpp"

namespace cuelock {

/// The WPA's 8-ball.
class EightBallGame : public PoolGame {
 public:
  explicit EightBallGame(const GameInfo& info) : PoolGame(info, {1, 2, 3, 4, 5}) {}

  BallSet balls_on(const Situation& now) const final;
  Ruling judge(const Table& table, Situation& now, const ShotFacts& facts, const Intent& intent) const override;
  Ruling choose(const Table& table, Situation& now, Choice choice) const final;

 private:
  CallRule calls(const Situation& now) const override;
  FrameStatus status(const Situation& now) const final;
  std::vector<BallId> rack_order(Random& random) const final;

  Ruling judge_break(const Table& table, Situation& now, const ShotFacts& facts) const;
  Ruling judge_faulty_break(const Table& table, Situation& now, const std::optional<Finding>& foul,
                            const std::optional<Finding>& weak, bool eight_down) const;
};

}  // namespace cuelock
