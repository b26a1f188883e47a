#include "analysis/history/history.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "tests/support/records/played_replay.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;

const Replay& match() {
  static const Replay replay = played_replay();
  return replay;
}

Table edited(const std::string& lines) {
  return read_table("base = 'pool-9ft'\n" + lines, "edited");
}

HistoryReport report_on(const Table& table, const History& history = history_of(match()),
                        const HistoryOptions& options = {}) {
  return replay_history(history, table, options).value_or(HistoryReport{});
}

/// Copies of one match. The second is damaged.
History copies(MatchId count) {
  History history{.open = [] {
    return [](MatchId id) {
      if (id == 2) throw InputError("a bad row");
      Replay replay = match();
      replay.header.id = id;
      return std::optional(replay);
    };
  }};
  for (MatchId id = 1; id <= count; ++id) history.matches.push_back(id);
  return history;
}

TEST(History, TheSameTableChangesNothing) {
  const HistoryReport report = report_on(preset_table("pool-9ft"), history_of(match()), {.tolerance = 0});
  const auto& actions = match().actions;
  EXPECT_EQ(report.totals.shots,
            std::ranges::count_if(actions, [](const Entry& e) { return e.action.is<act::Shoot>(); }));
  EXPECT_EQ(report.totals.fouls_before,
            std::ranges::count_if(actions, [](const Entry& e) { return e.outcome.ruling.foul; }));
  EXPECT_GT(report.totals.pots_before, 0);
  EXPECT_EQ(report.totals.changed + report.totals.unfit, 0);
  EXPECT_TRUE(report.changes.empty());
}

TEST(History, AListedChangeIsWhatItsOverlayShows) {
  const Table slow = edited("cloth.rolling_resistance = 0.2");
  const HistoryReport report = report_on(slow);
  EXPECT_GT(report.totals.pots_lost, 0);
  EXPECT_GT(report.totals.fouls_gained, 0);
  ASSERT_EQ(std::ssize(report.changes), report.totals.changed);
  const Review review(match());
  for (const ShotChange& change : report.changes) {
    EXPECT_EQ(change.match, 7);
    EXPECT_EQ(change.foul_before, review[change.action].outcome.ruling.foul);
    const auto [before, after] = overlay_shot(review, change.action, slow);
    const Timeline was = before.timeline.value_or(Timeline());
    const Timeline is = after.timeline.value_or(Timeline());
    ASSERT_EQ(is.ends().size(), after.names.size());
    double greatest = 0;
    for (std::size_t ball = 0; ball < after.names.size(); ++ball) {
      const BallEnd& one = was.ends()[ball];
      const BallEnd& two = is.ends()[ball];
      const bool lost = one.fate == Fate::pocketed && (two.fate != one.fate || two.pocket != one.pocket);
      EXPECT_EQ(std::ranges::count(change.pots_lost, after.names[ball]) == 1, lost);
      if (one.fate != Fate::on_bed || two.fate != Fate::on_bed) continue;
      greatest = std::max(greatest, length(one.position - two.position));
    }
    EXPECT_NEAR(change.greatest_shift, greatest, 2e-6);
  }
}

TEST(History, StartsThatDoNotFitAreListedWithTheReason) {
  const Table large = edited("balls.diameter = '60 mm'");
  const HistoryReport report = report_on(large);
  const auto unfit = std::ranges::find_if(report.changes, [](const ShotChange& c) { return !c.unfit.empty(); });
  ASSERT_NE(unfit, report.changes.end());
  EXPECT_GT(report.totals.unfit, 0);
  EXPECT_TRUE(change_words(*unfit).ends_with("overlap"));
  EXPECT_EQ(overlay_shot(Review(match()), unfit->action, large).edited.fault, unfit->unfit);
}

TEST(History, ATableThatTheGameDoesNotTakeCallsNoFouls) {
  const HistoryTotals totals = report_on(edited("pockets.style = 'none'")).totals;
  EXPECT_EQ(totals.unjudged, totals.shots - totals.unfit);
  EXPECT_GT(totals.pots_lost, 0);
  EXPECT_EQ(totals.fouls_gained + totals.fouls_lost, 0);
}

TEST(History, TotalsCoverEveryShotHoweverFewAreListed) {
  const Table slow = edited("cloth.rolling_resistance = 0.03");
  const HistoryReport all = report_on(slow, copies(21));
  const HistoryReport few = report_on(slow, copies(21), {.most_listed = 5});
  EXPECT_EQ(few.totals.changed, 20 * report_on(slow).totals.changed);
  EXPECT_EQ(few.skipped, std::vector<std::string>{"match 2: a bad row"});
  ASSERT_EQ(few.changes.size(), 5U);
  for (std::size_t index = 0; index < 5; ++index) {
    EXPECT_EQ(few.changes[index].match, all.changes[index].match);
    EXPECT_EQ(few.changes[index].action, all.changes[index].action);
  }
}

TEST(History, StopsWhenAsked) {
  std::stop_source stop;
  double done = 0;
  const auto progress = [&](double share) {
    done = share;
    stop.request_stop();
  };
  EXPECT_FALSE(replay_history(copies(5000), preset_table("pool-9ft"), {}, {stop.get_token(), progress, 2}));
  EXPECT_LT(done, 0.1);
}

}  // namespace
}  // namespace cuelock::test
