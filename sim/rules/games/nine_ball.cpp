#include "sim/rules/rotation.hpp"

namespace cuelock {
namespace {

constexpr BallId nine = 9;

class NineBall final : public RotationGame {
 public:
  NineBall() : RotationGame({.name = "9-ball", .title = "9-ball"}, {1, 2, 3, 2, 1}) {}

 private:
  Ruling judge_pots(Situation& /*now*/, const ShotFacts& facts, const Intent& /*intent*/,
                    Stage /*stage*/) const override {
    if (facts.potted()[nine]) {
      return {.frame = FrameResult::won, .reason = "The 9 was potted on a legal shot, which wins the rack."};
    }
    return {.keeps_turn = true, .reason = "Potted " + the(facts.potted()) + "."};
  }
};

}  // namespace

const Game& nine_ball() {
  static const NineBall game;
  return game;
}

}  // namespace cuelock
