#include <fstream>

#include "sim/formats/json_fields.hpp"
#include "tests/vrclient/support/friendly_match.hpp"
#include "vrclient/statistics/statistics.hpp"

namespace cuelock::test {
namespace {

analysis::GameStatistics totals_of(const WindowlessPlayer& player) {
  return player.session.statistics->totals("9-ball");
}

class OfflineStatistics : public testing::Test {
 protected:
  ScratchFolder folder;
  const std::string home = folder / "home";
  std::optional<WindowlessPlayer> held;

  WindowlessPlayer& restart() {
    held.reset();
    return held.emplace(home);
  }

  /// Until the match has a winner, but no result yet.
  static void play_a_bot(WindowlessPlayer& player) {
    player.session.preferences().welcomed = true;
    player.session.offline.choose_game(*find_game("9-ball"));
    player.session.preferences().race_to = 1;
    player.session.offline.play_bot();
    player.until([&] {
      if (player.session.current.may_act()) player.take_turn();
      return player.session.current.match().winner().has_value();
    });
  }
};

TEST_F(OfflineStatistics, AMatchCountsOnceWhereverTheProgramStops) {
  play_a_bot(restart());
  held.reset();
  ASSERT_TRUE(std::filesystem::exists(home + "/bot-match.json"));
  std::filesystem::copy(home, folder / "uncounted");
  std::filesystem::remove(folder / "uncounted/statistics.json");

  WindowlessPlayer& resumed = restart();
  resumed.until([&] { return resumed.session.current.match().over(); });
  const analysis::GameStatistics totals = totals_of(resumed);
  EXPECT_EQ(totals.matches.tried, 1);
  EXPECT_GT(totals.shots, 0);
  EXPECT_EQ(totals_of(restart()), totals);

  WindowlessPlayer uncounted(folder / "uncounted");
  uncounted.frame();
  EXPECT_EQ(totals_of(uncounted), totals);
}

TEST_F(OfflineStatistics, ADamagedFileIsKeptAside) {
  std::filesystem::create_directory(home);
  std::ofstream(home + "/statistics.json") << R"({"version": 1, "contents": {"online": {"9-ball": {"pots": []}}}})";
  WindowlessPlayer& player = restart();
  EXPECT_THAT(player.session.notices.text(), HasSubstr("your statistics"));
  EXPECT_TRUE(std::filesystem::exists(home + "/statistics.json.unreadable"));
  EXPECT_TRUE(player.session.statistics->games().empty());
}

class OnlineStatistics : public FriendlyMatch {};

TEST_F(OnlineStatistics, ThePagesShowWhatTheCommandFindsInTheDatabase) {
  start_friendly({.race_to = 1});
  play_until([] { return false; });
  red->until([&] { return totals_of(*red).matches.tried > 0; });
  EXPECT_EQ(run({"cuelock", "statistics", "Red", database, "--json"}).out,
            to_json_value(analysis::PlayerStatistics{{"9-ball", totals_of(*red)}}).dump() + "\n");

  red->session.offline.practise();
  red->frame();
  red->menu.open();
  red->walk({"Statistics", "9-ball", "Pots by angle"});
  EXPECT_NE(red->menu.page().picture, nullptr);
  red->menu.back();
  red->row("Matches").step(-1);
  EXPECT_THAT(red->words(), HasSubstr("finished none"));
  red->walk({"Rating over time"});
  red->reads("no rated match");
}

TEST_F(OnlineStatistics, AMatchThatEndsWhileThePlayerIsAwayCountsOnTheirReturn) {
  start_friendly({.race_to = 5});
  get_under_way();
  const int shots = red->now().rules.shots[red->session.current.match().seat()];
  quit(*red);
  ASSERT_TRUE(blue->session.current.act(act::Concede{}));
  blue->until([&] { return totals_of(*blue).matches.tried == 1; });
  for (int visit = 0; visit < 2; ++visit) {
    red = &add_player("Red");
    if (!red->session.server.linked()) red->session.online.join();
    red->until([&] { return red->session.server.status().online && totals_of(*red).matches.tried > 0; });
    EXPECT_EQ(totals_of(*red).matches, (analysis::SuccessCount{1, 1}));
    EXPECT_EQ(totals_of(*red).shots, shots);
    quit(*red);
  }
}

}  // namespace
}  // namespace cuelock::test
