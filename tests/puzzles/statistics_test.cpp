#include <fstream>

#include <gmock/gmock.h>

#include "analysis/statistics/match_tally.hpp"
#include "analysis/statistics/statistics_views.hpp"
#include "sim/formats/json_fields.hpp"
#include "sim/math/elementary.hpp"
#include "tests/puzzles/sample_puzzles.hpp"
#include "tests/support/data_files.hpp"
#include "tests/support/process.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;
using testing::ElementsAre;
using testing::HasSubstr;

/// The 8 lies 0.4 m from a corner, with the cue ball 0.7 m behind it and the 9 out of the way.
class TalliedShots : public testing::Test {
 protected:
  MatchState state = start_of("9-ball", 5);
  const Pocket& pocket = state.table().pockets().front();
  MatchTally tally{0};

  TalliedShots() {
    state.now.balls.assign(10, std::nullopt);
    state.now.rules = {.phase = Phase::shoot, .stage = Stage::play};
    line_up(8);
    state.now.balls[9] = Place{300'000, 300'000};
  }

  void line_up(BallId ball) {
    state.now.balls[ball] = place_at(pocket.mouth_centre - 0.4 * pocket.axis);
    state.now.balls[cue_ball] = place_at(pocket.mouth_centre - 1.1 * pocket.axis);
    state.now.rules.phase = Phase::shoot;
    state.now.rules.hand = Hand::none;
  }

  void shoot(double off_deg, double speed = 2, double vertical = -0.3) {
    const Strike strike{.direction_deg = angle_deg(pocket.axis) + off_deg, .speed = speed, .vertical = vertical};
    const Shot shot = playable_shot(state.table(), balls_in_play(state).balls, 0, strike);
    const Action action{state.now.rules.turn, act::Shoot{.shot = shot}};
    const Step step = *apply(state, action);
    tally.add(state, action, step);
    state = step.state;
  }
};

TEST_F(TalliedShots, PotsAreFiledByDistanceAndAngleAndMakeARun) {
  shoot(0);
  line_up(9);
  shoot(0);
  const GameStatistics totals = tally.totals(0);
  EXPECT_EQ(totals.pots_by_distance()[2], (SuccessCount{2, 2}));
  EXPECT_EQ(totals.pots_by_angle()[0], (SuccessCount{2, 2}));
  EXPECT_EQ(totals.frames, (SuccessCount{1, 1}));
  EXPECT_THAT(totals.best_runs, ElementsAre(2));
  EXPECT_EQ(totals.break_and_runs, 0);
}

TEST_F(TalliedShots, ANearMissIsAPotAndNoSafety) {
  shoot(0.58);
  line_up(8);
  shoot(0);
  EXPECT_EQ(tally.totals(1).all_pots(), (SuccessCount{1, 0}));
  EXPECT_EQ(tally.totals(1).safeties.tried, 0);
  EXPECT_EQ(tally.totals(1).shots, 1);
}

TEST_F(TalliedShots, ASafetyHoldsUnlessTheReplyScores) {
  for (const double reply_off_deg : {0.0, 3.0}) {
    line_up(8);
    state.now.rules.turn = 0;
    shoot(3, 1.2, 0);
    line_up(8);
    shoot(reply_off_deg);
  }
  EXPECT_EQ(tally.totals(1).safeties, (SuccessCount{2, 1}));
  EXPECT_EQ(tally.totals(1).all_pots().tried, 0);
}

TEST_F(TalliedShots, FoulsAreToldApart) {
  shoot(0, 2.5, 0.4);
  line_up(8);
  state.now.rules.turn = 0;
  shoot(30, 0.2);
  const GameStatistics totals = tally.totals(1);
  EXPECT_EQ(totals.fouls, 2);
  EXPECT_EQ(totals.in_offs, 1);
  EXPECT_EQ(totals.missed_hits, 1);
  EXPECT_TRUE(totals.best_runs.empty());
}

TEST(MatchStatistics, TheyAgreeWithTheRecordInEveryGame) {
  for (const auto& file : std::filesystem::directory_iterator(data_file("matches"))) {
    SCOPED_TRACE(file.path());
    const Replay replay = read_replay(contents(file.path()), "match");
    const Summary summary = summary_of(replay);
    if (!summary.winner) continue;
    for (const Seat seat : {0, 1}) {
      const GameStatistics totals = match_statistics(replay, seat).value();
      EXPECT_EQ(totals.matches, (SuccessCount{1, summary.winner == seat ? 1 : 0}));
      EXPECT_EQ(totals.frames.made, summary.score[seat]);
      const auto is_own_shot = [&](const Entry& entry) {
        return entry.action.seat == seat && entry.action.is<act::Shoot>() &&
               readable_rules(replay.actions.at(entry.seq - 1).outcome.rules).stage != Stage::lag;
      };
      EXPECT_EQ(totals.shots, std::ranges::count_if(replay.actions, is_own_shot));
      EXPECT_LE(totals.all_pots().tried + totals.safeties.tried + totals.breaks.tried, totals.shots);
    }
  }
}

TEST(MatchStatistics, TheBetterPlayerPotsMoreAndShortPotsDropMoreOften) {
  const Replay replay = bots_match("9-ball", 12, 5, "novice", "sharpshooter");
  const GameStatistics novice = match_statistics(replay, 0).value();
  EXPECT_LT(novice.all_pots().percent() + 15, match_statistics(replay, 1).value().all_pots().percent());
  std::array<SuccessCount, 2> near_and_far;
  for (std::size_t band = 0; band < pot_distance_bands; ++band)
    near_and_far[band < 3 ? 0 : 1] += novice.pots_by_distance()[band];
  EXPECT_GT(near_and_far[0].percent(), near_and_far[1].percent());
}

TEST(RatingChart, ItHoldsEveryPointHoweverFewOrFlat) {
  for (const std::vector<Vec2>& ratings :
       {std::vector<Vec2>{{1e12, 1500}}, {{1e12, 1500}, {1.1e12, 2210}}, {{2e12, 1500}, {2e12, 1400}}}) {
    const Chart chart = rating_over_time_chart(ratings, 1'100'000'000'000);
    EXPECT_LT(chart.x.low, chart.x.high);
    for (const Vec2 point : chart.series.at(0).points) {
      EXPECT_TRUE(chart.x.low <= point.x && point.x <= chart.x.high);
      EXPECT_TRUE(chart.y.low <= point.y && point.y < chart.y.high);
    }
  }
}

TEST(StatisticsCommand, CountsEachMatchOnceForANameInAnyCase) {
  const ScratchFolder folder;
  const Replay replay = bots_match("8-ball", 2, 3);
  const std::string file = folder / "match.json";
  std::ofstream(file) << replay_text(replay);
  EXPECT_EQ(run({"cuelock", "statistics", "CLUB 2", file, file, "--json"}).out,
            to_json_value(PlayerStatistics{{"8-ball", match_statistics(replay, 1).value()}}).dump() + "\n");
  EXPECT_THAT(run({"cuelock", "statistics", "club 1", file}).out, HasSubstr("8-ball, potting by angle"));
  const Finished stranger = run({"cuelock", "statistics", "nobody", file});
  EXPECT_EQ(stranger.status, 2);
  EXPECT_THAT(stranger.err, HasSubstr("has no finished match"));
}

}  // namespace
}  // namespace cuelock::test
