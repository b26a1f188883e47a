#include "tests/puzzles/puzzle_server.hpp"
#include "vrclient/puzzles/puzzle_match.hpp"

namespace cuelock::test {
namespace {

class PuzzlePlay : public PuzzleServer {
 protected:
  void start_try(const std::string& label) {
    red->walk({label});
    red->until([&] { return !red->menu.is_open() && red->session.current.may_act(); });
  }
  void start_first_try() {
    red->menu.open();
    red->walk({"Puzzles", "Today's puzzle"});
    start_try("Start try 1 of 3");
  }
  void play(const Action& shot) { ASSERT_TRUE(red->session.current.act(shot.body)); }
};

TEST_F(PuzzlePlay, APlayerMissesSolvesAndSeesTheBoardAndTheSolution) {
  start_first_try();
  EXPECT_THAT(red->board().prompt, HasSubstr("stop in the ring"));
  EXPECT_THAT(red->board().status, HasSubstr("Try 1 of 3"));
  const Match& match = red->session.current.match();
  EXPECT_FALSE(match.allows_hints() || match.exercise()->allows_guide || match.can_undo());
  play(feeble_shot());
  red->reads("That was a foul.");
  EXPECT_FALSE(red->session.current.may_act());

  start_try("Start try 2 of 3");
  play(solution_from(red->session.current.match().state()));
  red->reads("You are number 1 of 1, with 2 tries");
  red->walk({"Leaderboard"});
  red->reads("1.  Red 2 tries");
  red->menu.back();
  red->walk({"Solution"});
  EXPECT_NE(red->menu.page().picture, nullptr);
  red->walk({"Watch it"});
  red->until([&] { return red->board().ruling == "That is the solution."; });
  red->walk({"Continue", "Leave"});
  EXPECT_EQ(red->menu.page().title, "Cuelock");
}

TEST_F(PuzzlePlay, QuittingDoesNotGiveATryBack) {
  start_first_try();
  quit(*red);
  red = &connect_player("Red");
  red->menu.open();
  red->walk({"Puzzles", "Today's puzzle"});
  red->reads("Start try 2 of 3");
}

TEST_F(PuzzlePlay, AShotWaitsForAServerThatHasCrashed) {
  start_first_try();
  stop(SIGKILL);
  play(solution_from(red->session.current.match().state()));
  red->reads("Connecting to the server");
  open_club();
  red->reads("You are number 1 of 1, with 1 try");
}

TEST_F(PuzzlePlay, TheTimeRunsOutEvenInTheMenu) {
  start_first_try();
  red->menu.open();
  red->session.advance(121);
  red->reads("The time for this try has run out.");
  EXPECT_FALSE(red->session.current.act(feeble_shot().body));
}

TEST_F(PuzzlePlay, AnotherPuzzleIsRememberedOnceItIsSolved) {
  red->menu.open();
  red->walk({"Puzzles", "Puzzle 3", "Play it"});
  play(sample_puzzle().solution.shot);
  red->reads("Solved.");
  red->walk({"Puzzles"});
  red->reads("Puzzle 3 Solved");
  red->reads("You have solved 1.");
}

TEST_F(PuzzlePlay, WithNoServerThePageOffersToConnect) {
  red->session.online.leave();
  red->menu.open();
  red->walk({"Puzzles", "Connect"});
  red->reads("Today's puzzle");
}

}  // namespace
}  // namespace cuelock::test
