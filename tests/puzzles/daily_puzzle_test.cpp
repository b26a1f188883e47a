#include "database/puzzles.hpp"
#include "matchserver/puzzles/puzzle_day.hpp"
#include "matchserver/puzzles/puzzle_miner.hpp"
#include "tests/matchserver/three_players.hpp"
#include "tests/puzzles/sample_puzzles.hpp"

namespace cuelock::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Puzzle 1 is today's, 2 is tomorrow's, 3 is in reserve and 4 is open.
class DailyPuzzle : public ThreePlayers {
 protected:
  const std::int64_t today = day_at(simulation.unix_ms());

  void SetUp() override {
    ThreePlayers::SetUp();
    store_sample(simulation.database, 1, today);
    store_sample(simulation.database, 2, today + 1);
    store_sample(simulation.database, 3, std::nullopt);
    store_sample(simulation.database, 4, std::nullopt, PuzzleState::open);
  }

  msg::PuzzlePage look(TestPlayer& player, PuzzleId id = 1) {
    EXPECT_EQ(ask(player, msg::AskPuzzle{id}), "");
    return player.knows().puzzles.page.value();
  }
  msg::PuzzleList list(TestPlayer& player, std::optional<PuzzleId> before = {}) {
    EXPECT_EQ(ask(player, msg::AskPuzzles{before}), "");
    return player.knows().puzzles.list.value();
  }
  MatchState deal(TestPlayer& player, int number, PuzzleId id = 1) {
    EXPECT_EQ(ask(player, msg::StartTry{id, number}), "");
    return *restore(*analysis::puzzle_state(sample_puzzle().puzzle), player.knows().puzzles.dealt.value().position);
  }
  msg::PuzzleVerdict shoot(TestPlayer& player, int number, const Action& shot, PuzzleId id = 1) {
    EXPECT_EQ(ask(player, msg::PuzzleShot{id, number, shot}), "");
    return player.knows().puzzles.verdict.value();
  }
  void solve(TestPlayer& player, int number, PuzzleId id = 1) {
    EXPECT_TRUE(shoot(player, number, solution_from(deal(player, number, id)), id).solved);
  }
  void wait_until(std::int64_t unix_ms) {
    simulation.freeze(unix_ms - simulation.unix_ms());
    simulation.pass(500);
  }
};

TEST_F(DailyPuzzle, TheSolutionComesOnlyAfterThePlayersOwnTries) {
  EXPECT_EQ(look(first).tries_left, 3);
  EXPECT_FALSE(look(first).solution);
  EXPECT_THAT(ask(first, msg::PuzzleShot{1, 0, sample_puzzle().solution.shot}), HasSubstr("once your tries are over"));
  solve(first, 1);
  EXPECT_TRUE(look(first).solution);
  EXPECT_FALSE(look(second).solution);
  EXPECT_THAT(page("/api/puzzle").body, Not(HasSubstr("solution")));
  EXPECT_THAT(page("/puzzle").body, Not(HasSubstr("<details>")));

  for (const int number : {1, 2, 3}) deal(second, number);
  EXPECT_FALSE(look(second).solution);
  EXPECT_FALSE(shoot(second, 3, feeble_shot()).solved);
  EXPECT_TRUE(look(second).solution);
  EXPECT_THAT(ask(second, msg::StartTry{1, 4}), HasSubstr("no try left"));
  EXPECT_TRUE(shoot(second, 0, sample_puzzle().solution.shot).solved);
  EXPECT_TRUE(look(second).head.solved);
  EXPECT_EQ(look(second).board.value().solvers, 1);
}

TEST_F(DailyPuzzle, LaterPuzzlesAreHidden) {
  for (const PuzzleId id : {2, 3, 99}) {
    EXPECT_THAT(ask(first, msg::AskPuzzle{id}), HasSubstr("There is no puzzle"));
    EXPECT_THAT(ask(first, msg::StartTry{id, 1}), HasSubstr("There is no puzzle"));
    EXPECT_EQ(page("/puzzle/" + std::to_string(id)).status, 404);
  }
  EXPECT_EQ(list(first).today.value().id, 1);
  ASSERT_EQ(list(first).others.size(), 1);
  EXPECT_THAT(ask(first, msg::StartTry{4, 1}), HasSubstr("not today's"));
}

TEST_F(DailyPuzzle, TheBoardGoesByTriesAndThenByMargin) {
  deal(first, 1);
  solve(first, 2);
  solve(second, 1);
  solve(third, 1);
  const PuzzleBoard board = look(first).board.value();
  ASSERT_EQ(board.rungs.size(), 3);
  EXPECT_GE(board.rungs[0].margin, board.rungs[1].margin);
  EXPECT_GT(board.rungs[1].margin, 0);
  EXPECT_EQ(board.own.value().rank, 3);
  EXPECT_EQ(board.own.value().tries, 2);
  EXPECT_EQ(read_board(simulation.database, 1, first.account(), 1).own, board.own);
  EXPECT_THAT(page("/puzzle").body, HasSubstr(second.name));
}

TEST_F(DailyPuzzle, ATryTakesOneShotAndNotThePublishedOne) {
  const MatchState dealt = deal(first, 1);
  Action published = sample_puzzle().solution.shot;
  Shot& shot = std::get<act::Shoot>(published.body).shot;
  shot = playable_shot(dealt.table(), balls_in_play(dealt).balls, 0, strike_of(shot));
  EXPECT_FALSE(shoot(first, 1, published).solved);
  EXPECT_FALSE(shoot(first, 1, solution_from(dealt)).solved);
  EXPECT_THAT(ask(first, msg::StartTry{1, 1}), HasSubstr("next try is number 2"));
  EXPECT_THAT(ask(first, msg::PuzzleShot{1, 2, feeble_shot()}), HasSubstr("not been started"));
  EXPECT_NE(deal(first, 2).now, dealt.now);
}

TEST_F(DailyPuzzle, TwoShotsSentTogetherCountAsTheFirst) {
  const Action solution = solution_from(deal(first, 1));
  simulation.inject(first, msg::PuzzleShot{1, 1, feeble_shot()});
  simulation.inject(first, msg::PuzzleShot{1, 1, solution});
  simulation.pass(1000);
  EXPECT_FALSE(first.knows().puzzles.verdict.value().solved);
  EXPECT_FALSE(look(first).head.solved);
}

TEST_F(DailyPuzzle, ATryOutlastsARestartAndIsSpentWithNoShot) {
  const MatchState dealt = deal(first, 1);
  const MatchState dropped = deal(second, 1);
  restart();
  EXPECT_EQ(deal(first, 1).now, dealt.now);
  EXPECT_LT(first.knows().puzzles.dealt.value().time_ms, puzzle_try_ms);
  EXPECT_TRUE(shoot(first, 1, solution_from(dealt)).solved);

  EXPECT_EQ(look(second).tries_left, 2);
  const MatchState slow = deal(second, 2);
  EXPECT_TRUE(shoot(second, 1, solution_from(dropped)).late);
  wait_until(simulation.unix_ms() + puzzle_try_ms + puzzle_try_grace_ms);
  EXPECT_TRUE(shoot(second, 2, solution_from(slow)).late);
  EXPECT_FALSE(look(second).head.solved);
}

TEST_F(DailyPuzzle, ATryMayEndAfterMidnightAndTheSolutionWaitsForIt) {
  wait_until((today + 1) * day_ms - 10'000);
  const MatchState dealt = deal(first, 1);
  wait_until((today + 1) * day_ms);
  EXPECT_EQ(list(second).today.value().id, 2);
  EXPECT_FALSE(look(second).solution);
  EXPECT_THAT(ask(second, msg::StartTry{1, 1}), HasSubstr("not today's"));
  EXPECT_TRUE(shoot(first, 1, solution_from(dealt)).solved);
  solve(first, 1, 2);
  EXPECT_EQ(list(first).streak, 2);
  EXPECT_EQ(list(first).solved, 2);
  wait_until((today + 3) * day_ms);
  EXPECT_EQ(list(first).streak, 0);
  EXPECT_THAT(page("/puzzle/1").body, HasSubstr("<details>"));
  EXPECT_THAT(page("/puzzle").body, HasSubstr("still looking"));
}

TEST_F(DailyPuzzle, BotsAndClosedAccountsHaveNoPlace) {
  TestPlayer& bot = simulation.add_player(InputKind::bot);
  simulation.pass(1000);
  EXPECT_THAT(ask(bot, msg::StartTry{1, 1}), HasSubstr("for people"));
  for (TestPlayer* player : {&first, &second, &third}) solve(*player, 1);
  simulation.keeps_faults = true;
  EXPECT_TRUE(simulation.command("ban\t" + hex(first.account()) + "\tCheating.").done);
  EXPECT_TRUE(simulation.command("anonymise\t" + hex(second.account())).done);
  const PuzzleBoard board = look(third).board.value();
  EXPECT_EQ(board.players, 1);
  EXPECT_EQ(board.own.value().rank, 1);
}

TEST_F(DailyPuzzle, OnlyAShotIsTaken) {
  const MatchState dealt = deal(first, 1);
  EXPECT_THAT(ask(first, msg::PuzzleShot{1, 1, {opponent(dealt.now.rules.turn), act::Concede{}}}),
              HasSubstr("one shot"));
  EXPECT_THAT(ask(first, msg::PuzzleShot{1, -1, feeble_shot()}), HasSubstr("not been started"));
  EXPECT_TRUE(shoot(first, 1, solution_from(dealt)).solved);
}

TEST_F(DailyPuzzle, ALongListComesInPages) {
  for (PuzzleId id = 5; id <= 40; ++id) store_sample(simulation.database, id, std::nullopt, PuzzleState::open);
  const msg::PuzzleList rest = list(first, list(first).older);
  EXPECT_EQ(rest.others.size(), 7);
  EXPECT_FALSE(rest.older);
}

TEST_F(DailyPuzzle, RatingsAndStatisticsFollowARankedMatch) {
  beat(first, second, 20);
  EXPECT_EQ(ask(first, msg::AskRatings{"9-ball"}), "");
  const std::vector<msg::RatingAt> points = first.knows().puzzles.ratings.value().points;
  ASSERT_EQ(points.size(), 2);
  EXPECT_EQ(points[1].rating, rating_of(first.account()));
  const std::string address = "/player/" + hex(first.account()) + "/statistics/";
  EXPECT_THAT(page(address + "9-ball").body, HasSubstr("100% · 1 of 1"));
  EXPECT_THAT(page("/api" + address + "9-ball").body, HasSubstr(R"("matches":{"tried":1,"made":1})"));
  EXPECT_THAT(page(address + "snooker").body, HasSubstr("no ranked match"));
  EXPECT_EQ(page(address + "darts").status, 404);
}

class PuzzleMinerAtWork : public ThreePlayers {
 protected:
  std::vector<std::string> logged;
  std::int64_t unix_ms = simulation.unix_ms();

  PuzzleMiner new_miner(std::uint64_t seed, bool bots = true) {
    ServiceSettings settings;
    if (bots) settings.games.emplace("9-ball", start_of("9-ball", 5));
    return {settings, seed,
            [this](const LogEvent& event) { logged.push_back(std::get<event::ExaminationFailed>(event).error); }};
  }
  /// Whether it wrote anything.
  bool work(PuzzleMiner& miner, std::int64_t later_ms = PuzzleMiner::rest_ms) {
    const std::vector<Write> writes = miner.step(simulation.database, unix_ms += later_ms, {});
    commit(simulation.database, writes);
    return !writes.empty();
  }
  std::optional<PuzzleId> todays() { return puzzle_of_day(simulation.database, day_at(unix_ms)); }
};

TEST_F(PuzzleMinerAtWork, ANewServerGetsAPuzzleFromItsBotsAndKeepsItThroughARestart) {
  PuzzleMiner miner = new_miner(1);
  EXPECT_FALSE(work(miner));
  for (int step = 0; step < 10 && !todays(); ++step) work(miner);
  const PuzzleId chosen = todays().value();
  EXPECT_FALSE(read_puzzle(simulation.database, chosen).value().solution.match);
  work(miner);
  EXPECT_FALSE(work(miner, 1));
  PuzzleMiner restarted = new_miner(2, false);
  for (int step = 0; step < 3; ++step) work(restarted);
  EXPECT_EQ(todays(), chosen);
}

TEST_F(PuzzleMinerAtWork, OnlyRankedMatchesThatHaveFinishedAreSearchedAndEachOnce) {
  EXPECT_EQ(ask(first, msg::Invite{"9-ball", 25, false, second.account()}), "");
  EXPECT_EQ(ask(second, msg::Join{second.knows().challenges.at(0).code}), "");
  leave(second, act::Concede{});
  simulation.pass(1000);
  beat(first, second, 6);
  start();
  EXPECT_EQ(next_unmined_match(simulation.database, 500), 2);
  PuzzleMiner miner = new_miner(1, false);
  work(miner);
  EXPECT_TRUE(work(miner));
  EXPECT_EQ(next_unmined_match(simulation.database, 500), std::nullopt);
  EXPECT_TRUE(logged.empty());
}

TEST_F(PuzzleMinerAtWork, TomorrowsIsChosenBeforeMidnightAndOneThatNoLongerWorksIsReplaced) {
  StoredPuzzle broken{.state = PuzzleState::reserve, .puzzle = sample_puzzle().puzzle, .solution = {feeble_shot()}};
  const std::int64_t today = day_at(unix_ms);
  commit(simulation.database, std::vector<Write>{puzzle_change({.added = {broken}, .day = std::pair(1, today)})});
  store_sample(simulation.database, 2, std::nullopt);
  store_sample(simulation.database, 3, std::nullopt);
  PuzzleMiner miner = new_miner(1, false);
  for (int step = 0; step < 4; ++step) work(miner);
  EXPECT_EQ(todays(), 2);
  EXPECT_THAT(logged, testing::ElementsAre(HasSubstr("puzzle 1 is retired")));
  EXPECT_EQ(puzzle_of_day(simulation.database, today + 1), std::nullopt);
  work(miner, (today + 1) * day_ms - 60'000 - unix_ms);
  EXPECT_EQ(puzzle_of_day(simulation.database, today + 1), 3);
}

}  // namespace
}  // namespace cuelock::test
