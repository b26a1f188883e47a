#include <algorithm>

#include "sim/rules/games/eight_ball.hpp"
#include "sim/rules/groups.hpp"

namespace cuelock {
namespace {

/// The pot that counts: the first of the shooter's group, which on an open table is the group that was hit first.
std::optional<Pot> counting_pot(const Situation& now, const ShotFacts& facts) {
  BallSet wanted;
  for (const BallSet& group : {low_group, high_group}) {
    if ((facts.first_hits & group).any()) wanted |= group & group_left(now);
  }
  const bool on_eight = facts.first_hits[eight] && may_play_eight(now);
  if (on_eight) wanted = only(eight);
  const auto pot = std::ranges::find_if(facts.pots, [&](const Pot& made) { return wanted[made.ball]; });
  if (pot != facts.pots.end()) return *pot;
  return on_eight ? std::optional(Pot{eight, no_pocket}) : std::nullopt;
}

/// 8-ball with nothing called.
class ChineseEightBall final : public EightBallGame {
 public:
  ChineseEightBall() : EightBallGame({.name = "chinese-8-ball", .title = "Chinese 8-ball", .table = "chinese-9ft"}) {}

  Ruling judge(const Table& table, Situation& now, const ShotFacts& facts, const Intent& /*intent*/) const override {
    return EightBallGame::judge(table, now, facts, {counting_pot(now, facts)});
  }

 private:
  CallRule calls(const Situation& /*now*/) const override { return {}; }
};

}  // namespace

const Game& chinese_eight_ball() {
  static const ChineseEightBall game;
  return game;
}

}  // namespace cuelock
