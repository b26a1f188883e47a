// Puzzles and statistics in the real window. The headset shows the same cards.
#include "tests/puzzles/puzzle_server.hpp"
#include "tests/vrclient/desktop/desktop_player.hpp"

namespace cuelock::test {
namespace {

class PuzzlesInWindow : public PuzzleServer {
 protected:
  /// Red's home goes to the window.
  void open_window() {
    quit(*red);
    me = std::make_unique<DesktopPlayer>(folder / "Red");
    me->session.online.join();
    me->client.view().menu.open();
  }

  void expect_page(const QString& name, const std::string& words) {
    constexpr int headset_panel_height = 920;
    me->user.awaits(words);
    EXPECT_LE(me->user.finds("menu card").height(), headset_panel_height) << words;
    me->screenshot("desk-" + name);
  }

  void follow(const std::string& label) {
    me->user.awaits(label);
    me->user.clicks(label);
  }

  std::unique_ptr<DesktopPlayer> me;
};

TEST_F(PuzzlesInWindow, TheDaysPuzzleIsSolved) {
  open_window();
  follow("Puzzles");
  expect_page("puzzles", "Today's puzzle");
  follow("Today's puzzle");
  expect_page("puzzle", "Start try 1 of 3");
  follow("Start try 1 of 3");
  me->user.awaits("Try 1 of 3");
  me->screenshot("desk-puzzle-table");
  ASSERT_TRUE(me->session.current.act(solution_from(me->session.current.match().state()).body));
  me->skip_until([&] { return me->user.sees("You are number 1"); }, "the verdict");
  expect_page("puzzle-solved", "Solution");
  follow("Solution");
  expect_page("puzzle-solution", "A club player makes it");
}

TEST_F(PuzzlesInWindow, StatisticsFollowAMatch) {
  red->session.server.request(msg::Invite{"9-ball", 2, true, blue->session.server.community().account});
  blue->until([&] { return !blue->session.server.community().challenges.empty(); });
  blue->session.server.request(msg::Join{blue->session.server.community().challenges.front().code});
  blue->until([&] {
    for (WindowlessPlayer* player : {red, blue}) {
      if (player->menu.page().title == "Your match is ready") player->press("Ready");
    }
    return red->session.current.in_match() && blue->session.current.in_match();
  });
  play_until([] { return false; });
  open_window();
  follow("Statistics");
  follow("9-ball");
  expect_page("statistics", "Matches won");
  follow("Pots by distance");
  expect_page("statistics-potting", " m");
  me->client.view().menu.back();
  follow("Rating over time");
  expect_page("statistics-rating", "Highest");
}

}  // namespace
}  // namespace cuelock::test
