#include <gmock/gmock.h>

#include "analysis/practice/challenges.hpp"
#include "analysis/practice/score_history.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/rules/placement.hpp"
#include "tests/analysis/practice/drill_player.hpp"

namespace cuelock::test {
namespace {

TaskAttempt attempt_at(std::string_view id) {
  const RackChallenge& challenge = *std::ranges::find(rack_challenges(), id, &RackChallenge::id);
  return {*task_of(challenge, "pool-9ft", preset_table("pool-9ft")), 1};
}

/// As if the first of those balls had been hit, and they had all dropped. The cue ball is put down if need be.
void pot(TaskAttempt& attempt, const std::vector<BallId>& balls, BallId hit = 0) {
  const MatchState& state = attempt.state();
  if (state.now.rules.phase == Phase::place) {
    ASSERT_EQ(attempt.place({"cue", default_place(state.game(), state.table(), state.now)}), std::nullopt);
  }
  ShotFacts facts{.first_hits = only(hit != 0 ? hit : balls.front()), .rest = state.now.balls};
  facts.railed = facts.first_hits;
  for (const BallId ball : balls) {
    facts.pots.push_back({ball, 3});
    facts.rest[ball].reset();
  }
  attempt.take_shot(facts, {.roll_s = 4, .last_pot_s = 1});
}

SavedLayout layout_with(const std::string& game, const std::vector<std::string>& balls) {
  SavedLayout layout{"Mine", game, std::string(find_game(game)->default_table())};
  for (double x = -0.6; const std::string& ball : balls) layout.balls[ball] = place_at({x += 0.2, 0.2});
  return layout;
}

TEST(Challenges, EachIsRackedOnEveryPresetThatHasPockets) {
  for (const std::string& preset : preset_names()) {
    const Table table = preset_table(preset);
    for (const RackChallenge& challenge : rack_challenges()) {
      const auto task = task_of(challenge, preset, table);
      ASSERT_EQ(static_cast<bool>(task), !table.pockets().empty()) << preset << " " << challenge.id;
      if (!task) continue;
      TaskAttempt attempt(*task, 1);
      const MatchState& state = attempt.state();
      EXPECT_EQ(attempt.place({"cue", default_place(state.game(), table, state.now)}), std::nullopt) << preset;
      EXPECT_NO_THROW(position_of(layout_of(state, preset, {}))) << preset;
    }
  }
}

TEST(Challenges, TimedSixRunsFromTheFirstStrikeToTheLastPot) {
  TaskAttempt attempt = attempt_at("timed-six");
  EXPECT_NE(attempt.place({"cue", place_at({0.3, 0})}), std::nullopt);
  attempt.spend(100);
  pot(attempt, {1, 2, 3});
  attempt.spend(10);
  pot(attempt, {}, 4);
  EXPECT_FALSE(attempt.over());
  pot(attempt, {4, 5, 6});
  attempt.spend(100);
  EXPECT_TRUE(attempt.over());
  EXPECT_EQ(attempt.score(), 4000 + 10'000 + 4000 + 1000);
}

TEST(Challenges, BallsPottedOnAFoulComeBackAndItCostsAShot) {
  TaskAttempt attempt = attempt_at("fewest-shots");
  pot(attempt, {1, 2, 3, 4, 5, 6, 7, 8, 9});
  pot(attempt, {10, cue_ball});
  EXPECT_FALSE(attempt.over());
  EXPECT_EQ(on_table(attempt.state().now.balls), only(10));
  pot(attempt, {10});
  EXPECT_TRUE(attempt.over());
  EXPECT_EQ(attempt.score(), 4);
}

TEST(Challenges, AShotStruckInTimeCountsAndTheBallsAreRackedAgain) {
  TaskAttempt attempt = attempt_at("three-minutes");
  pot(attempt, {1, 2, 3, 4, 5, 6});
  ASSERT_TRUE(attempt.needs_setting_up());
  attempt.set_up();
  attempt.spend(175.9);
  EXPECT_FALSE(attempt.over());
  pot(attempt, {1});
  EXPECT_TRUE(attempt.over());
  EXPECT_EQ(attempt.score(), 7);
}

TEST(Challenges, OnlyABreakMayPotNothingInOneVisit) {
  TaskAttempt attempt = attempt_at("keep-potting");
  pot(attempt, {}, 1);
  pot(attempt, {2});
  EXPECT_FALSE(attempt.over());
  pot(attempt, {}, 1);
  EXPECT_TRUE(attempt.over());
  EXPECT_EQ(attempt.score(), 1);
}

TEST(Challenges, OnlyTheChosenBallsCountButAnyPotKeepsTheTable) {
  const SavedLayout layout = layout_with("8-ball", {"cue", "1", "2", "3", "4"});
  TaskAttempt attempt(*potting_task(layout, position_of(layout), only(2) | only(3)), 1);
  pot(attempt, {1});
  pot(attempt, {2});
  EXPECT_EQ(attempt.marked_balls(), only(3));
  pot(attempt, {3});
  EXPECT_TRUE(attempt.over());
  EXPECT_EQ(attempt.score(), attempt.task().target);
  EXPECT_FALSE(potting_task(layout, position_of(layout), {}));
}

TEST(Challenges, AScoreFollowsTheGamesOwnRules) {
  constexpr BallId black = 6;
  constexpr BallId red = 7;
  const SavedLayout layout = layout_with("snooker", {"cue", "red1", "red2", "black"});
  TaskAttempt attempt(*scoring_task(layout, position_of(layout), 9), 1);
  pot(attempt, {red});
  pot(attempt, {black});
  EXPECT_TRUE(attempt.state().now.balls[black]);
  EXPECT_FALSE(attempt.over());
  pot(attempt, {black});
  EXPECT_TRUE(attempt.over() && attempt.failed());
  EXPECT_EQ(attempt.score(), 8);
}

TEST(Challenges, AVisitForPointsEndsInEveryGameThatCountsThem) {
  for (const Game* game : games()) {
    MatchState state = *start_match(*game, preset_table(game->default_table()), {});
    Random random(3);
    game->rack(state.table(), state.now, random);
    const SavedLayout layout = layout_of(state, std::string(game->default_table()), {});
    const auto task = scoring_task(layout, position_of(layout), 5);
    EXPECT_EQ(static_cast<bool>(task), game->scoring().points) << game->name();
    if (!task) continue;
    TaskAttempt attempt(*task, 1);
    for (int turn = 0; turn < 100 && !attempt.over(); ++turn) {
      const MatchState& now = attempt.state();
      const Action action = bot_action(now, characters().front(), random, Effort::least);
      if (const auto* shoot = std::get_if<act::Shoot>(&action.body)) {
        const BallsInPlay play = balls_in_play(now);
        attempt.take_shot(
            played_facts(now, play, play.index_of(find_ball(*game, shoot->ball).value_or(0)), strike_of(shoot->shot)));
      } else {
        ASSERT_EQ(attempt.place(std::get<act::PlaceBall>(action.body)), std::nullopt) << game->name();
      }
    }
    EXPECT_TRUE(attempt.over()) << game->name();
  }
}

TEST(ScoreHistory, TheBestOutlastsTheAttemptsThatAreKept) {
  ScoreHistory history;
  history.add(ScoreKind::milliseconds, {1, 30'000, true}, false);
  for (int attempt = 0; attempt < 150; ++attempt) history.add(ScoreKind::milliseconds, {2, 40'000, true}, false);
  EXPECT_EQ(history.best, 30'000);
  EXPECT_EQ(history.attempts, 151);
  EXPECT_EQ(history.latest.size(), ScoreHistory::most_kept);
}

}  // namespace
}  // namespace cuelock::test
