// Nothing that a page or a shortcut offers in a match is refused. A refusal always comes to the player as a notice.
#include "sim/formats/table_file.hpp"
#include "tests/vrclient/support/friendly_match.hpp"
#include "vrclient/matches/free_practice.hpp"
#include "wording/fair_play_words.hpp"

namespace cuelock::test {
namespace {

using testing::Not;

std::vector<vrclient::Row> offered_rows(WindowlessPlayer& player) {
  std::vector<vrclient::Row> rows = player.menu.is_open() ? player.menu.page().rows : shortcut_rows(player.menu);
  // These lead away from the match.
  const std::set<std::string> elsewhere{"Settings", "How to play", "Quit", "Play online", "Their profile", "Chat"};
  std::erase_if(rows,
                [&](const vrclient::Row& row) { return elsewhere.contains(row.label) || (!row.press && !row.step); });
  return rows;
}

void expect_no_refusal(const WindowlessPlayer& player, const std::string& pressed) {
  ASSERT_THAT(
      player.session.notices.text(),
      testing::AnyOf("", HasSubstr("is saved as"), HasSubstr("for a referee."), HasSubstr("A referee has"),
                     wording::report_receipt_words(), "Your clock has started.", testing::StartsWith("One way: ")))
      << "after " << pressed;
}

class OfflineOffers : public testing::TestWithParam<const Game*> {};

TEST_P(OfflineOffers, AreAllAccepted) {
  const ScratchFolder home;
  WindowlessPlayer me(home.path());
  me.session.preferences() = {.welcomed = true, .race_to = 2};
  me.session.preferences().offline_options = OptionChoices::from_text("shot_clock_s=20");
  Random random(std::hash<std::string_view>()(GetParam()->name()));
  for (int step = 0; step < 150; ++step) {
    if (step % 50 == 0) {
      me.session.preferences().referee = step > 0;
      me.session.offline.choose_game(*GetParam());
      me.session.offline.choose_table(std::string(GetParam()->default_table()));
      step < 100 ? me.session.offline.practise() : me.session.offline.play_bot();
      me.menu.close();
      me.frame();
      await_save(me.session);
    }
    const std::vector<vrclient::Row> rows = offered_rows(me);
    const std::size_t chosen = random.bits() % (rows.size() + 1);
    const CurrentMatch& current = me.session.current;
    if (chosen < rows.size()) {
      rows[chosen].step ? rows[chosen].step(random.bits() % 2 == 0 ? 1 : -1) : rows[chosen].press();
    } else if (me.menu.is_open()) {
      me.menu.back();
    } else if (me.shooter.carried()) {
      me.shooter.click();
    } else if (me.shooter.may_shoot() && current.match().refereed()) {
      me.take_turn();
    }
    me.session.hints.clear();
    // Only every other frame skips, so that rows are also pressed while the balls roll.
    if (step % 2 == 0) me.session.current.playback().skip();
    me.session.advance(0.01);
    await_save(me.session);
    me.shooter.follow();
    me.menu.follow();
    ASSERT_NO_FATAL_FAILURE(expect_no_refusal(me, chosen < rows.size() ? rows[chosen].label : "a shot"));
  }
}

INSTANTIATE_TEST_SUITE_P(Games, OfflineOffers, testing::ValuesIn(games().begin(), games().end()), game_test_name);

TEST(OfflineOffer, EveryGameCanBePractisedOnEveryTable) {
  for (const Game* game : games()) {
    for (const std::string& table : preset_names()) {
      const vrclient::FreePractice practice(*game, preset_table(table), 1);
      EXPECT_GE(balls_in_play(practice.state()).balls.size(), 1U) << game->name() << " on " << table;
    }
  }
}

TEST(OfflineOffer, AMatchIsNotOfferedOnATableThatDoesNotSuitItsGame) {
  const ScratchFolder home;
  WindowlessPlayer me(home.path());
  me.session.preferences() = {.welcomed = true, .game = "9-ball", .table = "carom-10ft"};
  me.session.offline.practise();
  me.menu.open();
  me.walk({"Play a bot", "Use the game's usual table", "Start the match"});
  EXPECT_TRUE(me.session.current.in_match());
}

class OnlineOffers : public FriendlyMatch {
 protected:
  /// Changes when the server has answered anything that a row sends.
  static auto answers(const WindowlessPlayer& player) {
    const LinkStatus& status = player.session.server.status();
    return std::tuple(player.session.current.match().history().size(), status.time.interval.wanted, status.rematch,
                      player.session.notices.text());
  }

  /// Presses a row, follows it through any page and question that it leads to, and waits for the server's answer.
  void try_row(WindowlessPlayer& player, const std::string& label) {
    for (WindowlessPlayer* each : {red, blue}) each->session.notices = {};
    const auto before = answers(player);
    player.row(label).press();
    if (label == "Concede") player.row("Yes, concede").press();
    if (label == "Flag a shot" || label == "Report this player") {
      player.row("Give a reason").press();
      player.enter("Because.");
    }
    const std::set<std::string> local{"Play",
                                      "Back to the table",
                                      "Menu",
                                      "Replay",
                                      "Rewatch the match",
                                      "Replay the match so far",
                                      "Move cue ball",
                                      "Decide",
                                      "Ask the coach"};
    if (!local.contains(label)) player.until([&] { return answers(player) != before; });
    player.session.current.playback().stop_review();
    settle();
    const auto interval = [](const WindowlessPlayer* of) { return of->session.server.status().time.interval.wanted; };
    red->until([&] { return interval(red) == interval(blue); });
    expect_no_refusal(player, label);
  }

  /// Each row of the menu and each shortcut that leaves the match as it is, once.
  void try_everything(WindowlessPlayer& player) {
    std::set<std::string> tried{"Leave the table", "Ask for a rematch"};
    for (const bool in_menu : {true, false}) {
      for (;;) {
        in_menu ? player.menu.open() : player.menu.close();
        const std::vector<vrclient::Row> rows = offered_rows(player);
        const auto next = std::ranges::find_if(
            rows, [&](const vrclient::Row& row) { return !row.destructive && tried.insert(row.label).second; });
        if (next == rows.end()) break;
        try_row(player, next->label);
      }
    }
  }

  /// By whichever way the menu offers.
  void give_up(WindowlessPlayer& player) {
    player.menu.open();
    try_row(player, offered_rows(player).back().label);
    EXPECT_TRUE(player.session.current.match().over());
  }

  static std::string menu_words(WindowlessPlayer& player) {
    player.menu.open();
    return player.words();
  }
};

TEST_F(OnlineOffers, BeforeAShotAndInAVoidMatch) {
  start_friendly({.race_to = 5, .shot_clock_s = 600});
  EXPECT_THAT(menu_words(*red), Not(HasSubstr("Flag a shot")));
  try_everything(*red);
  give_up(*red);
  EXPECT_THAT(menu_words(*blue), testing::StartsWith("The match is void"));
  EXPECT_THAT(blue->words(), Not(testing::AnyOf(HasSubstr("Flag a shot"), HasSubstr("Rewatch"), HasSubstr("Save"))));
  for (WindowlessPlayer* player : {red, blue}) try_everything(*player);
}

TEST_F(OnlineOffers, InAPauseAndInAnInterval) {
  start_friendly({.race_to = 5, .shot_clock_s = 600});
  rule({"pause"});
  red->until([&] { return red->board().prompt.starts_with("Paused by a referee"); });
  try_everything(*red);
  give_up(*red);
  try_everything(*red);

  start_friendly({.race_to = 5, .shot_clock_s = 600});
  red->menu.open();
  for (const WindowlessPlayer* player : {red, blue})
    EXPECT_THAT(player->session.server.status().time.attendance.away, testing::Each(false));
  try_row(*red, "Ask for an interval");
  blue->menu.close();
  try_row(*blue, "Agree to an interval");
  try_everything(*blue);
  give_up(*blue);
}

TEST_F(OnlineOffers, UpToEachLimitEvenThroughARestartOfTheClient) {
  start_friendly({.race_to = 25, .shot_clock_s = 600});
  play_until([&] { return red->now().rules.shots[0] + red->now().rules.shots[1] > netcode::max_flags; });
  for (int asked = 0; asked < netcode::max_interval_requests; ++asked) try_everything(*red);
  EXPECT_THAT(menu_words(*red), Not(testing::AnyOf(HasSubstr("interval"), HasSubstr("Report"))));
  quit(*red);
  red = &add_player("Red");
  red->until([&] { return std::ssize(red->session.server.status().flagged) == netcode::max_interval_requests; });
  while (menu_words(*red).find("Flag a shot") != std::string::npos) try_row(*red, "Flag a shot");
  EXPECT_EQ(std::ssize(exported().notes), netcode::max_flags);
}

TEST_F(OnlineOffers, AfterARefereeHasVoidedOrAwardedTheMatch) {
  start_friendly({.race_to = 5, .shot_clock_s = 600});
  get_under_way();
  rule({"void"});
  red->reads("The match is void");
  EXPECT_THAT(red->words(), Not(HasSubstr("Flag a shot")));
  try_everything(*red);

  start_friendly({.race_to = 5, .shot_clock_s = 600});
  get_under_way();
  give_up(*red);
  rule({"award_match", "--winner", std::to_string(red->session.current.match().seat())});
  red->reads("You win the match");
  EXPECT_THAT(red->words(), HasSubstr("A referee has awarded the match: Because."));
  try_everything(*blue);
}

}  // namespace
}  // namespace cuelock::test
