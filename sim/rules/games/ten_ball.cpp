#include "sim/rules/rotation.hpp"

namespace cuelock {
namespace {

constexpr BallId ten = 10;

class TenBall final : public RotationGame {
 public:
  TenBall() : RotationGame({.name = "10-ball", .title = "10-ball"}, {1, 2, 3, 4}) {}

 private:
  CallRule calls(const Situation& now) const override {
    if (now.rules.stage != Stage::play) return {};
    return {Declare::ball_and_pocket, object_balls(on_table(now.balls)), true};
  }

  Ruling judge_pots(Situation& now, const ShotFacts& facts, const Intent& intent, Stage stage) const override {
    const BallSet potted = facts.potted();
    if (stage == Stage::opening) return {.keeps_turn = true, .reason = "Potted " + the(potted) + " on the break."};
    const BallSet made = made_as_called(facts, intent);
    if (made.none()) {
      pass_turn(now.rules);
      offer(now.rules, {Choice::accept, Choice::hand_back});
      return {.reason = capital_the(potted) +
                        (intent.safety ? " dropped on a safety." : " dropped, but not as called.") +
                        " The opponent may shoot or hand the shot back."};
    }
    if (potted == only(ten) && object_balls(on_table(now.balls)).none()) {
      return {.frame = FrameResult::won, .reason = "The 10 was potted as called, which wins the rack."};
    }
    return {.keeps_turn = true, .reason = potted_words(made, potted, " as called")};
  }
};

}  // namespace

const Game& ten_ball() {
  static const TenBall game;
  return game;
}

}  // namespace cuelock
