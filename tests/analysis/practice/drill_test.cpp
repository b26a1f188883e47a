#include <set>

#include <gmock/gmock.h>

#include "analysis/practice/shot_faults.hpp"
#include "tests/analysis/practice/drill_player.hpp"

namespace cuelock::test {
namespace {

using testing::HasSubstr;

constexpr Errors no_errors{0, 0, 0, 0, 0};

std::vector<const Drill*> drills_that_are(bool one_shot) {
  std::vector<const Drill*> chosen;
  for (const Drill& drill : drills()) {
    if (std::holds_alternative<ShotGoal>(drill.rules) == one_shot) chosen.push_back(&drill);
  }
  return chosen;
}

constexpr auto drill_test_name = [](const auto& tested) {
  std::string name(tested.param->id);
  std::ranges::replace(name, '-', '_');
  return name;
};

const Drill& drill_called(std::string_view id) {
  return *std::ranges::find(drills(), id, &Drill::id);
}

std::string fault_of(std::string_view id, const Strike& stroke) {
  const PracticeTask task = task_of(drill_called(id));
  return goal_fault(task.start, facts_of(task.start, cue_ball_shot(task.start, stroke)), std::get<ShotGoal>(task.rules))
      .value_or("");
}

TEST(Drills, ThereAreThirtyOrMoreInEveryGroupAndGradeWithIdsOfTheirOwn) {
  std::set<std::string_view> ids;
  std::set<DrillGroup> groups;
  std::set<int> grades;
  for (const Drill& drill : drills()) {
    EXPECT_TRUE(ids.insert(drill.id).second) << drill.id;
    groups.insert(drill.group);
    grades.insert(drill.grade);
  }
  EXPECT_GE(ids.size(), 30U);
  EXPECT_EQ(groups.size(), drill_group_titles.size());
  EXPECT_THAT(grades, testing::ElementsAre(1, 2, 3, 4, 5));
}

TEST(Drills, AFailedTryIsToldWhatWasWrong) {
  EXPECT_EQ(fault_of("short-stop", {270, 0.2}), "No ball was hit.");
  EXPECT_EQ(fault_of("short-stop", {90, 3, 0, 0.45}), "The cue ball went down.");
  EXPECT_EQ(fault_of("short-stop", {94, 1}), "The pot was missed.");
  EXPECT_THAT(fault_of("short-stop", {90, 0.8, 0, 0.2}), HasSubstr("cm outside its circle"));
  EXPECT_EQ(fault_of("side-kick", {0, 1}), "You must hit the 1 first.");
}

class ShotDrill : public testing::TestWithParam<const Drill*> {
 protected:
  std::int64_t score_of(const Strike& stroke) { return score_with_stroke(task, stroke, no_errors, random); }

  const Drill& drill = *GetParam();
  PracticeTask task = task_of(drill);
  Random random{20};
};
INSTANTIATE_TEST_SUITE_P(Each, ShotDrill, testing::ValuesIn(drills_that_are(true)), drill_test_name);

TEST_P(ShotDrill, ItsOwnStrokePassesFromBothSides) {
  EXPECT_EQ(score_of(drill.stroke), tries_at_a_shot);
}

TEST_P(ShotDrill, AStrokeThatIsFeebleOrAimedAwayFails) {
  const auto [direction, speed, side, vertical, elevation, squirt] = drill.stroke;
  EXPECT_EQ(score_of({direction, 0.2, side, vertical}), 0);
  EXPECT_EQ(score_of({direction + 25, speed, side, vertical}), 0);
}

TEST_P(ShotDrill, TheWrongSpinOrPaceFailsWherePositionCounts) {
  const auto& goal = std::get<ShotGoal>(drill.rules);
  Strike wrong = drill.stroke;
  if (drill.group <= DrillGroup::draw) {
    wrong.vertical = wrong.vertical < 0 ? 0.4 : -0.4;
  } else {
    wrong.speed *= goal.cue_stops || goal.ball_stops ? 0.4 : 0.15;
  }
  EXPECT_EQ(score_of(wrong), 0);
}

// The seed is not the one that graded them, so the bounds allow for chance.
TEST_P(ShotDrill, ItsGradeIsThatOfTheFirstBotThatUsuallyPasses) {
  const auto share_at = [&](int grade) {
    return share_passed(drill, *find_character(grading_bots[grade - 1]), 150, random);
  };
  EXPECT_GT(share_at(drill.grade), 0.38);
  EXPECT_LT(drill.grade > 1 ? share_at(drill.grade - 1) : 0, 0.62);
}

class LineUp : public testing::TestWithParam<const Drill*> {};
INSTANTIATE_TEST_SUITE_P(Each, LineUp, testing::ValuesIn(drills_that_are(false)), drill_test_name);

TEST_P(LineUp, TheBotOfItsGradePassesItWithinTenAttempts) {
  const Character& bot = *find_character(grading_bots[GetParam()->grade - 1]);
  Random random(20);
  bool passed = false;
  for (int attempt = 0; attempt < 10 && !passed; ++attempt) passed = share_passed(*GetParam(), bot, 1, random) > 0;
  EXPECT_TRUE(passed);
}

TEST_P(LineUp, AMissEndsIt) {
  TaskAttempt attempt(task_of(*GetParam()), 1);
  ASSERT_EQ(attempt.place({"cue", place_at({-0.9, 0.45})}), std::nullopt);
  attempt.take_shot(facts_of(attempt.state(), cue_ball_shot(attempt.state(), {90, 0.2})));
  EXPECT_TRUE(attempt.over());
  EXPECT_TRUE(attempt.failed());
  EXPECT_EQ(attempt.score(), 0);
}

}  // namespace
}  // namespace cuelock::test
