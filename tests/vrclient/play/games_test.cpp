#include <gmock/gmock.h>

#include "sim/formats/table_file.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/vrclient/play/seated.hpp"
#include "vrclient/play/chalk.hpp"
#include "vrclient/play/desk_cue.hpp"

namespace cuelock::test {
namespace {

using namespace vrclient;

using namespace std::string_literals;

class AnyGame : public testing::Test {
 protected:
  void choose(const Game& game, bool referee) {
    me.club.preferences().welcomed = true;
    me.club.preferences().referee = referee;
    me.menu.open();
    for (const std::string& label : {"Practice"s, "Game"s, std::string(game.title()), "Go to the table"s}) {
      me.press(label);
    }
  }

  /// As a player would who takes whatever the client offers.
  void come_to_the_ball() {
    me.until([&] {
      if (me.menu.is_open()) me.menu.page().rows.front().press();
      if (me.shooter.carried()) me.shooter.click();
      return me.shooter.may_shoot();
    });
    cue.follow();
  }

  act::Shoot shoot(double spring) {
    const std::size_t before = me.club.contest().history().size();
    cue.draw_spring(spring);
    cue.release_spring();
    if (!me.club.notice().empty()) throw std::runtime_error(me.club.notice());
    me.until([&] { return me.club.contest().history().size() > before; });
    return std::get<act::Shoot>(me.club.contest().history()[before]->action.body);
  }

  ScratchFolder home;
  Seated me{home.path()};
  DeskCue cue{me.club, me.shooter};
};

class EachGame : public AnyGame, public testing::WithParamInterface<const Game*> {};

TEST_P(EachGame, IsPractisedOnItsOwnTableWithAndWithoutAReferee) {
  const Game& game = *GetParam();
  for (const bool referee : {false, true}) {
    choose(game, referee);
    EXPECT_EQ(me.club.preferences().table, game.default_table());
    EXPECT_EQ(me.board().lines.size(), referee ? 2 : 0);
    for (int shot = 0; shot < 8; ++shot) {
      come_to_the_ball();
      const Situation before = me.now();
      EXPECT_EQ(shoot(0.6).ball, game.ball_names()[game.own_ball(before)]);
      if (referee) {
        EXPECT_EQ(me.board().lines[0].points.has_value(), game.scoring().points);
      }
    }
  }
}

TEST_P(EachGame, AHintIsDrawnAndToldAndEndsWithItsShot) {
  choose(*GetParam(), false);
  come_to_the_ball();
  shoot(0.5);
  come_to_the_ball();
  const Chalk bare = chalk_for(me.club, me.shooter);
  me.press("Hint");
  me.until([&] { return me.club.hint() != nullptr; });
  EXPECT_THAT(me.board().notice, testing::MatchesRegex("Hint: .* m/s.*"));
  EXPECT_GT(chalk_for(me.club, me.shooter).strokes.size(), bare.strokes.size());
  const act::Shoot advised = me.club.hint()->shoot.value();
  cue.follow();
  const act::Shoot played = shoot(0.4);
  EXPECT_EQ(played.ball, advised.ball);
  EXPECT_EQ(played.shot.direction, advised.shot.direction);
  come_to_the_ball();
  EXPECT_EQ(me.club.hint(), nullptr);
}

TEST_P(EachGame, IsLaggedForAndPlayedAgainstABot) {
  choose(*GetParam(), false);
  me.club.play_bot();
  come_to_the_ball();
  EXPECT_EQ(me.board().prompt.starts_with("Your lag"), GetParam()->card().lags);
  while (me.now().rules.shots[1] < 2 && !me.club.contest().over()) {
    shoot(0.4);
    me.until([&] { return me.club.may_act() || me.club.contest().over(); });
    if (!me.club.contest().over()) come_to_the_ball();
  }
  EXPECT_NE(me.now().rules.stage, Stage::lag);
  EXPECT_EQ(me.board().lines[1].name, "Novice bot");
}

INSTANTIATE_TEST_SUITE_P(Games, EachGame, testing::ValuesIn(games().begin(), games().end()), [](const auto& tested) {
  std::string name(tested.param->name());
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST_F(AnyGame, InPyramidTheBallThatIsPointedAtIsStruck) {
  choose(*find_game("pyramid"), false);
  come_to_the_ball();
  me.press("Choose a ball");
  EXPECT_FALSE(me.shooter.may_shoot());
  me.shooter.point_at(metres(me.now().balls[7].value()));
  me.shooter.click();
  cue.follow();
  const Vec2 place = me.shooter.struck_place();
  EXPECT_EQ(shoot(0.5).ball, "7");
  EXPECT_LT(length(plan(me.club.projector().cue().value().tip) - place), 0.05) << "the cue that is drawn";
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
  EXPECT_EQ(obvious_call(state, sightline(state, cue_ball, {0, 3})), (Pot{blue, no_pocket}));
}

TEST_F(AnyGame, APottedBallStaysBelowTheClothUntilItsShotIsUndone) {
  choose(*find_game("8-ball"), false);
  me.club.act(act::PlaceBall{.place = place_at({0, 0})});
  me.club.act(act::PlaceBall{"3", place_at({0, 0.3})});
  come_to_the_ball();
  ASSERT_TRUE(me.shooter.shoot(quantised({.direction_deg = 90, .speed = 2, .vertical = -0.3, .elevation_deg = 8})));
  me.club.advance(0.01);
  EXPECT_THAT(me.club.projector().below().balls, testing::IsEmpty());
  come_to_the_ball();
  EXPECT_THAT(me.club.projector().below().balls, testing::ElementsAre(testing::Field(&PottedBall::name, "3")));
  me.press("Undo");
  EXPECT_THAT(me.club.projector().below().balls, testing::IsEmpty());
}

TEST(Search, IsCancelledWhenItsAnswerIsNoLongerWanted) {
  Chores chores;
  {
    Search<int> search;
    search.start(chores, [](const Cancelled& cancelled) {
      while (!cancelled()) std::this_thread::yield();
      return 0;
    });
  }
  EXPECT_EQ(chores.add([] { return 1; }).wait_for(std::chrono::minutes(1)), std::future_status::ready);
}

}  // namespace
}  // namespace cuelock::test
