#include <fstream>

#include <gmock/gmock.h>

#include "analysis/puzzles/puzzle_words.hpp"
#include "sim/formats/json_fields.hpp"
#include "tests/puzzles/sample_puzzles.hpp"
#include "tests/support/process.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;
using record::PuzzleAim;
using testing::HasSubstr;

TEST(PuzzleMining, APuzzleIsAPositionOfTheMatchWhoseSolutionHoldsUnderFreshErrors) {
  const Replay replay = bots_match("9-ball", 3, 101);
  const MinedMatch mined = mine_puzzles(replay);
  ASSERT_FALSE(mined.puzzles.empty());
  EXPECT_LE(mined.puzzles.size(), most_puzzles_of_a_match);
  for (const auto& [puzzle, solution, lead] : mined.puzzles) {
    Snapshot played;
    for (std::int64_t seq = 0; seq < solution.seq; ++seq) advance(played, replay.actions[seq].outcome);
    EXPECT_EQ(puzzle.position, played);
    const auto state = solvable_state(puzzle, solution);
    ASSERT_TRUE(state) << state.error();
    EXPECT_GE(goal_chance(*state, puzzle.goal, solution.shot, 999), 35);
    EXPECT_GE(lead, 0.2);
  }
}

TEST(PuzzleMining, ABallOverThePocketIsNoPuzzle) {
  MatchState state = *puzzle_state(sample_puzzle().puzzle);
  const Pocket& pocket = state.table().pockets().front();
  std::ranges::fill(state.now.balls, std::nullopt);
  state.now.balls[9] = place_at(pocket.mouth_centre - 0.1 * pocket.axis);
  state.now.balls[cue_ball] = place_at(pocket.mouth_centre - 0.5 * pocket.axis);
  const auto found = find_only_shot(state, PocketWindows::measured(state.table()), 1);
  ASSERT_FALSE(found);
  EXPECT_EQ(found.error(), PuzzleFault::too_easy);
}

TEST(PuzzleMining, ABallInTheJawsIsNoPuzzleEvenIfItIsBestPlayedOffACushion) {
  MatchState state = *puzzle_state(sample_puzzle().puzzle);
  const Pocket& pocket = state.table().pockets().front();
  const PocketWindows windows = PocketWindows::measured(state.table());
  std::ranges::fill(state.now.balls, std::nullopt);
  state.now.balls[8] = place_at(pocket.mouth_centre - 0.01 * pocket.axis);
  Random random(1);
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    state.now.balls[cue_ball] = place_at({random.uniform(-0.3, 0.3), random.uniform(-0.5, 0.5)});
    state.now.balls[9] = place_at({random.uniform(0.5, 1.1), random.uniform(-0.5, 0.5)});
    const auto found = find_only_shot(state, windows, seed);
    EXPECT_TRUE(!found || found->goal.aim == PuzzleAim::position) << seed;
  }
}

TEST(PuzzleMining, ItStopsWhenItIsCancelled) {
  int asked = 0;
  const MinedMatch mined = mine_puzzles(bots_match("9-ball", 1, 1), [&] { return ++asked > 50; });
  EXPECT_EQ(mined.positions, 1);
  EXPECT_TRUE(mined.puzzles.empty());
}

TEST(PuzzleGoals, EachWayToFailIsTold) {
  const auto& [puzzle, solution, lead] = sample_puzzle();
  const MatchState state = *puzzle_state(puzzle);
  const auto result = [&](const record::PuzzleGoal& goal, const Action& shot) {
    return play_for_goal(state, goal, shot)->result;
  };
  record::PuzzleGoal elsewhere = puzzle.goal;
  elsewhere.centre.x_um += puzzle.goal.radius_um + 1000;
  EXPECT_EQ(result(puzzle.goal, solution.shot), GoalResult::met);
  EXPECT_EQ(result(elsewhere, solution.shot), GoalResult::outside_ring);
  EXPECT_EQ(result({PuzzleAim::pot, "9"}, solution.shot), GoalResult::other_ball);
  EXPECT_EQ(result({PuzzleAim::win}, solution.shot), GoalResult::frame_goes_on);
  EXPECT_EQ(result({PuzzleAim::snooker}, solution.shot), GoalResult::no_snooker);
  EXPECT_EQ(result(puzzle.goal, feeble_shot()), GoalResult::foul);
  EXPECT_FALSE(play_for_goal(state, puzzle.goal, {opponent(state.now.rules.turn), act::Concede{}}));
  EXPECT_THAT(puzzle_goal_words(state, puzzle.goal),
              testing::MatchesRegex("Pot the ., and stop in the ring for the ."));
}

TEST(PuzzleDeals, EachCanBeSolvedButNotByThePublishedShotAndSeldomByAnothers) {
  const auto& [puzzle, solution, lead] = sample_puzzle();
  const MatchState state = *puzzle_state(puzzle);
  Action anothers = solution.shot;
  int copied = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const PuzzleDeal deal = deal_puzzle(state, puzzle.goal, solution.shot, seed).value();
    const auto solves = [&](const Action& shot) {
      const auto played = play_for_goal(deal.state, puzzle.goal, shot);
      return played && played->solves();
    };
    EXPECT_TRUE(solves(deal.solution));
    EXPECT_FALSE(solves(solution.shot));
    copied += solves(std::exchange(anothers, deal.solution)) ? 1 : 0;
  }
  RecordProperty("copied", copied);
  EXPECT_LT(copied, 30);
}

TEST(PuzzlesCommand, PrintsWhatTheLibraryFinds) {
  const ScratchFolder folder;
  const Replay replay = bots_match("9-ball", 3, 101);
  std::ofstream(folder / "match.json") << replay_text(replay);
  const Finished found = run({"cuelock", "puzzles", folder / "match.json", "--json", "--diagrams", folder / "svg"});
  ASSERT_EQ(found.status, 0) << found.err;
  EXPECT_THAT(found.out, HasSubstr(to_json_value(mine_puzzles(replay).puzzles.at(0).puzzle).dump()));
  EXPECT_TRUE(std::filesystem::exists(folder / "svg/puzzle-1.svg"));

  std::ofstream(folder / "cut.json") << replay_text(replay).substr(0, 500);
  const Finished cut = run({"cuelock", "puzzles", folder / "cut.json"});
  EXPECT_EQ(cut.status, 2);
  EXPECT_THAT(cut.err, HasSubstr("cut.json"));
}

}  // namespace
}  // namespace cuelock::test
