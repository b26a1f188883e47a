#include <numbers>

#include <gmock/gmock.h>

#include "sim/formats/table_file.hpp"
#include "sim/math/elementary.hpp"
#include "vrclient/controls/aim_overlay.hpp"
#include "vrclient/controls/cue_fitting.hpp"
#include "vrclient/controls/locomotion.hpp"

namespace cuelock::test {
namespace {

using namespace scene;
using namespace vrclient;

using testing::HasSubstr;

TEST(ObviousCall, IsThePotThatIsAimedAtOrTheCombination) {
  MatchState state = *start_match(*find_game("8-ball"), preset_table("pool-9ft"), {});
  state.now.rules = {.phase = Phase::shoot, .stage = Stage::play};
  state.now.balls[0] = place_at({0, 0});
  state.now.balls[3] = place_at({0, 0.3});
  state.now.balls[4] = place_at({0.635, -0.3175});
  state.now.balls[12] = place_at({-0.6, 0});
  const auto call = [&](double direction) { return obvious_call(state, aim_path(state, cue_ball, {direction, 3})); };
  EXPECT_EQ(call(90), (Pot{3, 4}));
  EXPECT_EQ(call(-26.6), (Pot{4, 2}));
  EXPECT_EQ(call(178), (Pot{12, 0})) << "a cut sends the ball away from the cue's line";
  state.now.balls[5] = place_at({0, 0.5});
  EXPECT_EQ(call(90), (Pot{5, 4}));
}

TEST(Nomination, IsTheColourThatIsAimedAt) {
  const Game& game = *find_game("snooker");
  MatchState state = *start_match(game, preset_table(game.default_table()), {});
  Random random(1);
  while (!game.needs_call(state.now)) {
    const std::optional<Action> due = due_action(state, {});
    state = apply(state, due ? *due : bot_action(state, characters().back(), random, Effort::least))->state;
  }
  const BallId blue = find_ball(game, "blue").value();
  state.now.balls[cue_ball] = place_at(metres(state.now.balls[blue].value()) - Vec2{0.06, 0});
  EXPECT_EQ(obvious_call(state, aim_path(state, cue_ball, {0, 3})), (Pot{blue, no_pocket}));
}

TEST(AimOverlay, ShadesAllTheBedButTheD) {
  const Table table = preset_table("snooker-12ft");
  const auto area = [&](const AimOverlay::Bounds& bounds) {
    const Mesh mesh = forbidden_mesh(table, bounds);
    const auto corner = [&](std::size_t index) {
      const auto& [x, y, z] = mesh.vertices[mesh.indices[index]].position;
      return Vec3{x, y, z};
    };
    double sum = 0;
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
      sum += length(cross(corner(at + 1) - corner(at), corner(at + 2) - corner(at))) / 2;
    }
    return sum;
  };
  const double half_disc = std::numbers::pi * 0.3 * 0.3 / 2;
  EXPECT_NEAR(area({.line_x = -9}) - area({-1, {{-1, 0}, 0.3}}), half_disc, 0.01 * half_disc);
}

TEST(Fitting, PivotingEachEndFindsTheCueAndAStillCueIsRefused) {
  const CueLine mount{{0.01, 0.03, -1.1}, {0, 0, -1}};
  CueFitting fitting(std::nullopt);
  const auto pivot = [&](Vec3 end, double swing) {
    std::optional<CueLine> found;
    fitting.start();
    for (double t = 0; fitting.measuring(); t += 0.01) {
      const Attitude turn = turn_by(at_height(swing * heading(200 * t), 0));
      found = fitting.feed(t, {.position = -(turn * end), .attitude = turn, .tracked = true});
    }
    return found;
  };
  const std::string first = fitting.instructions();
  EXPECT_FALSE(pivot(mount.tip, 0));
  EXPECT_GT(fitting.instructions().size(), first.size());
  EXPECT_FALSE(pivot(mount.tip, 0.4));
  EXPECT_THAT(fitting.instructions(), HasSubstr("butt"));
  EXPECT_LT(length(pivot(mount.tip - 1.4 * mount.axis, 0.4).value_or(CueLine{}).tip - mount.tip), 1e-4);
}

TEST(Locomotion, TheFirstRecentringIsAtTheTablesHeadAndLaterOnesAreBehindTheBall) {
  const Table table = preset_table("pool-9ft");
  Locomotion player;
  player.update({{0.3, 1.6, 0.2}}, 0.8);
  player.recentre(table, {0.2, 0.3});
  EXPECT_LT(player.head().position.x, -1.27);
  EXPECT_NEAR(player.head().position.z, 0.8, 1e-9);
  player.look_from_above(table);
  player.recentre(table, {0.2, 0.3});
  EXPECT_LT(length(plan(player.head().position) - Vec2{-0.8, 0.3}), 1e-6);
  EXPECT_FALSE(player.overhead());
}

TEST(Locomotion, AGrabbedPointOfTheTableStaysUnderTheHand) {
  Locomotion player;
  const Vec3 first{0.1, 1, -0.4};
  const Vec3 second{0.3, 1, 0.1};
  const Vec3 grabbed = player.room() * first;
  player.drag_table(first, 0);
  player.drag_table(second, 25);
  EXPECT_LT(length(player.room() * second - grabbed), 1e-9);
}

}  // namespace
}  // namespace cuelock::test
