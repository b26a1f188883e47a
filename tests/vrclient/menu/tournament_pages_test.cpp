// What players see of a club's tournaments, through a real server.
#include "tests/support/data_files.hpp"
#include "tests/vrclient/support/club_server.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/session/wall_clock.hpp"

namespace cuelock::test {
namespace {

using testing::Not;

class TournamentPages : public ClubServer {
 protected:
  void SetUp() override { open_club(); }

  /// Without waiting for the page's next look at the server.
  void look(WindowlessPlayer& player) const { player.menu.open_online(pages::tournament_page(tournament)); }

  static void is_told(WindowlessPlayer& player, const std::string& words) {
    player.until([&] { return player.board().message.find(words) != std::string::npos; });
  }

  void beat(const std::string& winner, const std::string& loser) {
    arrange({.what = Arrangement::result, .players = {winner, loser}, .score = PerSeat{2, 1}});
  }
};

TEST_F(TournamentPages, ALinkTakesANewcomerThroughChoosingANameIntoATournamentWithNoSignUp) {
  create({.name = "Members' Cup", .sign_up = false});
  WindowlessPlayer& red = add_player("new");
  red.session.online.sign_up = netcode::parse_sign_up_link(sign_up_link());
  red.walk({"Continue", "Skip the lesson", "Choose your name"});
  EXPECT_EQ(sql("SELECT COUNT(*) FROM accounts"), "0\n");
  red.enter("Red");
  red.walk({"Enter the tournament"});
  red.reads("You have entered");
  EXPECT_EQ(organiser().tournament(tournament).entrants.at(0).player.name, "Red");

  WindowlessPlayer& blue = connect_player("Blue");
  blue.walk({"Tournaments", "Members' Cup"});
  blue.reads("Entry is by the organiser, or by a sign-up link");
  blue.walk({"Use a sign-up link"});
  blue.enter("cup");
  EXPECT_THAT(blue.menu.typing().value_or(TextEntry()).fault, HasSubstr("not a sign-up link"));
  blue.menu.back();
  const auto follow = [&](const std::string& code) {
    blue.walk({"Use a sign-up link"});
    blue.enter(code);
    blue.walk({"Enter the tournament"});
  };
  follow("1-abc");
  blue.until([&] { return blue.session.notices.text().starts_with("That sign-up link is wrong"); });
  look(blue);
  follow(organiser().sign_up_link(tournament, false));
  blue.reads("You have entered");
}

TEST_F(TournamentPages, TheWaitingListShowsAPlaceAndLeadsToASubstitution) {
  const std::int64_t starts_ms = unix_now_ms() + hour_ms / 2;
  create({.name = "Small Cup", .starts_ms = starts_ms, .capacity = 2});
  add_members({"Blue", "Green", "Pink"});
  arrange({.what = Arrangement::check_in, .players = {"Blue", "Green", "Pink"}});
  WindowlessPlayer& red = connect_player("Red");
  red.walk({"Tournaments", "Small Cup", "Join the waiting list"});
  red.reads("You are number 2 on the waiting list");
  red.reads("It starts on " + time_words(starts_ms));
  red.walk({"Waiting list"});
  red.reads("1.  Pink");
  arrange({.what = Arrangement::start});
  look(red);
  red.reads("You are not in the draw");
  arrange({.what = Arrangement::substitute, .players = {"Green", "Red"}});
  red.reads("You play in place of Green");
  red.walk({"The draw"});
  red.reads("Red (for Green)");
  WindowlessPlayer& green = connect_player("Green");
  look(green);
  green.reads("Red has taken your place");
}

TEST_F(TournamentPages, AGroupsTableAHeldRoundAndTheTrailFollowTheOrganiser) {
  create({.name = "Open", .format = Format::round_robin, .groups = 2, .knockout_of = 2, .rated = false});
  add_members({"Blue", "Green", "Pink"});
  WindowlessPlayer& red = connect_player("Red");
  start_with({"Blue", "Green", "Pink", "Red"}, {{.group = 1}, {.group = 1}, {.group = 2}, {.group = 2}});
  arrange({.what = Arrangement::hold, .round = RoundId{Section::final, 1}});
  beat("Red", "Pink");
  beat("Green", "Blue");
  look(red);
  red.reads("Your next match: Final, against Green, race to 2. The organiser is holding that round.");
  red.reads("Group B: you are number 1 of 2 (qualifies)");
  red.walk({"Tables"});
  EXPECT_EQ(red.row("1.  Red").value, "qualifies");
  red.row("Group").step(1);
  EXPECT_THAT(red.row("2.  Blue").detail, HasSubstr("Won 0, lost 1 · racks 1–2"));
  red.menu.back();
  red.walk({"The draw"});
  EXPECT_EQ(red.row("Round").value, "Final");
  red.row("Round").step(-1);
  red.reads("Entered by hand, won by Green");
  red.menu.back();
  red.walk({"Audit trail"});
  red.reads("Entered that Green beat Blue");
  red.menu.back();
  red.walk({"The plan"});
  red.reads("2 groups, then a knockout of 2");

  beat("Red", "Green");
  arrange({.what = Arrangement::repeat});
  look(red);
  red.reads("Finished. Won by Red.");
  red.walk({"Next edition", "Enter"});
  red.reads("You have entered");
}

TEST_F(TournamentPages, ACancelledTournamentHasNoWinnerAndTellsThoseWhoWereAway) {
  create({.name = "Open", .format = Format::swiss});
  add_members({"Red", "Blue", "Green", "Pink"});
  start_with({"Red", "Blue", "Green", "Pink"});
  arrange({.what = Arrangement::cancel});
  WindowlessPlayer& red = connect_player("Red");
  is_told(red, "Open is cancelled.");
  look(red);
  red.walk({"Standings"});
  EXPECT_THAT(red.words(), Not(HasSubstr("1.")));
  EXPECT_THAT(red.words(), Not(HasSubstr("Won by")));
}

TEST_F(TournamentPages, AnOrganisersWordsStayInSightInAnUnratedMatchAndAreKept) {
  create({.name = "Open", .rated = false});
  add_members({"Red"});
  WindowlessPlayer& blue = connect_player("Blue");
  arrange({.what = Arrangement::check_in, .players = {"Red", "Blue"}});
  arrange({.what = Arrangement::announce, .text = "The raffle has finished."});
  WindowlessPlayer& red = connect_player("Red");
  for (WindowlessPlayer* player : {&red, &blue}) {
    is_told(*player, "Open: The raffle has finished.");
    player->menu.close();
    player->walk({"Dismiss"});
  }
  arrange({.what = Arrangement::start});
  for (WindowlessPlayer* player : {&red, &blue}) player->walk({"Ready"});
  red.reads("Unrated 9-ball");
  EXPECT_FALSE(red.session.current.match().stakes().rated);
  red.walk({"Play"});

  arrange({.what = Arrangement::message, .players = {"Red"}, .text = "Please play on"});
  is_told(red, "Open, to your table: Please play on");
  red.session.advance(120);
  EXPECT_THAT(red.board().message, HasSubstr("Please play on"));
  red.walk({"Read the message"});
  red.reads("Please play on");
  EXPECT_EQ(red.board().message, "");
  red.walk({"The tournament", "Announcements"});
  red.reads("The raffle has finished.");
  is_told(blue, "Please play on");
  EXPECT_EQ(blue.session.inbox.messages().size(), 2);

  quit(red);
  WindowlessPlayer& again = add_player("Red");
  EXPECT_EQ(again.session.inbox.unread(), 0);
  ASSERT_EQ(again.session.inbox.messages().size(), 2);
  EXPECT_THAT(again.session.inbox.messages().front().text, HasSubstr("Please play on"));
}

TEST_F(TournamentPages, ADamagedFileOfMessagesIsNamedAndReplaced) {
  std::filesystem::create_directory(folder / "Red");
  write(folder / "Red/messages.json", R"([{"server": 1}])");
  const WindowlessPlayer& red = add_player("Red");
  EXPECT_THAT(red.session.notices.text(), HasSubstr("messages.json"));
  quit(red);
  EXPECT_EQ(add_player("Red").session.notices.text(), "");
}

TEST_F(TournamentPages, LeaguePlayersAgreeOneTimeAndPlayAnotherMatchNow) {
  create({.name = "League", .format = Format::round_robin, .legs = 2, .season = Season{}});
  add_members({"Blue"});
  WindowlessPlayer& red = connect_player("Red");
  const auto open_match = [&](WindowlessPlayer& player, std::size_t row) {
    look(player);
    player.walk({"Your matches"});
    player.menu.page().rows.at(row).press();
  };
  start_with({"Red", "Blue"});
  const std::int64_t opens_ms = organiser().tournament(tournament).head.started_ms + 7 * day_ms;
  open_match(red, 1);
  red.reads("From " + time_words(opens_ms));
  EXPECT_THAT(red.words(), Not(HasSubstr("Play now")));
  red.walk({"Offer a time"});
  EXPECT_EQ(red.row("Hour").value, "19 h");
  for (const char* label : {"Day", "Hour", "Minutes"}) red.row(label).step(1);
  const std::string when = red.row("Offer it").value;
  EXPECT_THAT(when, HasSubstr("20:15"));
  red.walk({"Offer it"});
  red.reads("Blue has yet to answer");

  WindowlessPlayer& blue = connect_player("Blue");
  is_told(blue, "Red offers to play you on " + when);
  open_match(blue, 1);
  blue.walk({"Accept"});
  blue.reads("It is agreed that you play on " + when);
  EXPECT_EQ(blue.board().message, "");
  is_told(red, "your match with Blue is set for " + when);

  look(red);
  red.walk({"Calendar", "Save a calendar file"});
  red.until([&] { return red.session.notices.text().starts_with("The calendar is saved"); });
  EXPECT_THAT(contents(folder / "Red/calendars/127.0.0.1-tournament-1.ics"), HasSubstr("Blue"));

  open_match(red, 0);
  red.walk({"Play now"});
  is_told(blue, "Red offers to play you now");
  open_match(blue, 0);
  blue.walk({"Accept", "Ready"});
  red.walk({"Ready"});
  red.reads("League: Round 1");
  EXPECT_TRUE(red.session.current.match().stakes().rated);
}

TEST_F(TournamentPages, TheListAndTheTrailGoOnPastTheServersFirstPage) {
  create({.name = "First"});
  const std::string up_to = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 120) ";
  sql("CREATE TEMP TABLE copies AS " + up_to + "SELECT tournaments.*, i FROM tournaments, n;" +
      "UPDATE copies SET id = i; ALTER TABLE copies DROP COLUMN i; INSERT INTO tournaments SELECT * FROM copies;" +
      "UPDATE tournaments SET steps = 120 WHERE id = 1;" + up_to +
      "INSERT INTO tournament_steps (tournament, number, time_ms, what) SELECT 1, i, i, 'hold' FROM n");
  WindowlessPlayer& red = connect_player("Red");
  red.walk({"Tournaments"});
  const auto turn_to_the_end = [&] {
    red.reads("Page 1 of");
    red.row("Page").step(-1);
  };
  for (int batch = 0; batch < 2; ++batch) {
    turn_to_the_end();
    red.walk({"Older tournaments"});
  }
  turn_to_the_end();
  EXPECT_EQ(red.menu.page().rows.back().id, "tournament 1");
  red.menu.page().rows.back().press();
  red.walk({"Audit trail"});
  turn_to_the_end();
  red.reads("Created the tournament");
}

}  // namespace
}  // namespace cuelock::test
