#include "editor/organise/tournament_view.hpp"
#include "os/time_zones.hpp"
#include "sim/math/hex.hpp"
#include "tests/editor/organise/organiser_session.hpp"

namespace cuelock::test {
namespace {

using testing::Not;

class RunningATournament : public Organising {
 protected:
  /// Red and blue have accounts, and are then offline.
  void enter_two_absentees() {
    Process red(bot("red", {"--game", "9-ball"}));
    ASSERT_EQ(run(bot("blue", {"--game", "9-ball"})).status, 0);
    red.wait();
    user().fills("entrant", "red");
    user().presses("Return");
    user().awaits("1 entered, 0 checked in");
    user().clicks("check in red");
    user().awaits("1 entered, 1 checked in");
    user().fills("entrant", "blue");
    user().clicks("Enter");
    user().awaits("2 entered");
    user().clicks("Check in all");
    user().awaits("2 entered, 2 checked in");
  }

  void type_result(const std::string& pair, const std::string& entry, const std::string& first,
                   const std::string& second) {
    user().picks(pair, entry);
    user().fills("first score", first);
    user().fills("second score", second);
    user().presses("Return");
  }

  void save(const std::string& entry, const std::string& path, const std::string& notice) {
    user().picks("Save ▾", entry);
    user().chooses_file(path);
    user().awaits(notice);
  }
};

TEST_F(RunningATournament, AKnockoutRunsThroughANoShowAndAnOverturnedResultToItsExport) {
  grant("organiser");
  user().clicks("New tournament…");
  user().types("<b>Friday</b>");
  user().picks("tournament game", "9-ball");
  user().fills("races", "1");
  user().clicks("Open it for entries");
  user().awaits("Nobody has entered yet.");
  EXPECT_FALSE(user().sees_as_markup("Friday"));
  enter_two_absentees();
  const Process green(bot("green", {"--tournament", "1"}));
  const Process gold(bot("gold", {"--tournament", "1"}));
  user().awaits("4 entered, 4 checked in");
  user().clicks("Start…");
  confirms("<b>Friday</b> is running.", "Make the draw");

  // The two who have played are seeded first and last, so they meet.
  user().awaits("1 stalled");
  user().picks("Stalled: waiting for both", "Walkover to red…");
  confirms("red beat blue by a walkover", "Give the walkover");
  user().awaits("Stalled: waiting for red");
  const Replay played = exported(2);
  const std::string loser = played.names[opponent(played.actions.back().action.seat.value_or(0))];
  ASSERT_EQ(run({"cuelock", "flag", url, "2", "1", "--home", folder / loser, "--reason", "A push"}).status, 0);
  user().awaits("1 disputed");
  user().clicks("Disputed");
  user().awaits("words are withheld");
  grant("referee");
  user().presses("Ctrl+3");
  user().clicks("Disputed");
  user().awaits("A push");
  user().presses("Ctrl+L");
  user().clicks("Award the match to " + loser);
  user().fills("reason", "It was");
  user().awaits(loser + " wins the match, in place of");
  user().clicks("Sign and rule");
  user().awaits(loser + " won by a referee's award");

  user().presses("Ctrl+3");
  awaits_no("disputed");
  user().awaits("Awarded");
  user().clicks("page Players");
  user().picks("entry of red", "Withdraw…");
  confirms("red is out.", "Withdraw the player");
  user().awaits("Won by " + loser);
  save("Export everything…", data, "and 1 replay in");
  EXPECT_THAT(contents(data + "/tournament-1/standings.csv"), HasSubstr(loser));
  EXPECT_EQ(run({"cuelock", "verify", data + "/tournament-1/match-2.json"}).status, 0);

  user().drops(database);
  user().awaits("Connect to make changes…");
  user().awaits("Won by " + loser);
  user().clicks("page Draw");
  user().clicks("#2");
  user().awaits("Verified");
}

TEST_F(RunningATournament, AWrongResultIsPreviewedCorrectedAndUndone) {
  begin_with({.third_place = true}, {"Red", "Blue", "Green", "Gold"});
  type_result("card of Red v Gold", "Enter the result…", "2", "2");
  user().awaits("One player must have the higher score.");
  user().fills("second score", "9");
  user().presses("Return");
  user().awaits("That match is won with 2.");
  user().fills("second score", "0");
  user().presses("Return");
  confirms("it counts that Red beat Gold 2–0", "Enter the result");
  type_result("card of Blue v Green", "Enter the result…", "1", "2");
  confirms("Third place: ", "Enter the result");
  type_result("card of Red v Green", "Enter the result…", "2", "1");
  confirms("it counts that Red beat Green 2–1", "Enter the result");

  type_result("card of Red v Gold", "Correct the result…", "0", "2");
  user().awaits("Final: it no longer counts that Red beat Green 2–1.");
  user().clicks("Cancel");
  EXPECT_EQ(desk().tournament(1).fixtures.back().state, FixtureState::played);
  user().clicks("Preview…");
  user().fills("public reason", "The <i>sheet</i> was upside down");
  stop(SIGKILL);
  user().clicks("Enter the result");
  user().awaits("Cannot reach " + url);
  start();
  user().awaits("Final: it no longer counts");
  confirms("which anyone can read", "Enter the result");
  user().awaits("Step 7: Entered that Gold beat Red");
  EXPECT_FALSE(user().sees_as_markup("sheet"));

  user().clicks("Undo…");
  confirms("Final: it counts that Red beat Green 2–1.", "Undo it");
  user().awaits("Step 6: Entered that Red beat Green");
  user().picks("card of Gold v Blue", "Walkover to Blue…");
  confirms("It now reads: Won by Red.", "Give the walkover");
  user().awaits("Finished");

  // A finished tournament can still be put right.
  user().picks("card of Red v Green", "Play it again…");
  confirms("Club night is running again.", "Have it played again");
  user().clicks("page Audit trail");
  user().awaits("It has been undone. Reason: The <i>sheet</i> was upside down");
  user().picks("Organise ▾", "Call it off…");
  confirms("Club night is cancelled.", "Call it off");
  user().awaits("Cancelled the tournament");
  user().awaits("Step 11: Cancelled");
  user().clicks("Undo…");
  confirms("is running again", "Undo it");
  user().awaits("Running");
}

TEST_F(RunningATournament, APreviewThatPlayHasOvertakenIsShownAgainAndNothingIsChanged) {
  begin_with({.races = {1}}, {"Red", "Blue"});
  desk().arrange({.what = Arrangement::undo, .tournament = 1});
  const Process green(bot("green", {"--tournament", "1"}));
  const Process gold(bot("gold", {"--tournament", "1"}));
  user().awaits("4 entered, 4 checked in");
  desk().arrange({.what = Arrangement::seed, .tournament = 1, .players = {"green", "Red", "Blue", "gold"}});
  user().picks("Organise ▾", "Hold all play");
  user().awaits("Held: Every round");
  user().clicks("Start…");
  confirms("is running", "Make the draw");
  user().picks("card of green v gold", "Walkover to gold…");
  user().awaits("gold beat green by a walkover");

  desk().arrange({Arrangement::release, 1});
  until([&] { return desk().tournament(1).fixtures.front().state == FixtureState::played; }, "the bots to play");
  user().clicks("Give the walkover");
  user().awaits("the tournament has moved on");
  user().awaits("This voids a finished match.");
  EXPECT_EQ(desk().tournament(1).fixtures.front().state, FixtureState::played);
  confirms("The rating of gold goes from", "Give the walkover");
  user().awaits("That voided a match.");
  user().clicks("Undo…");
  confirms("A void match counts again.", "Undo it");
  user().awaits("#1");

  user().drops(database);
  user().awaits("Connect to make changes…");
  stop(SIGTERM);
  save("Export everything…", folder.path(), "and 1 replay in");
  EXPECT_THAT(contents(folder / "tournament-1/standings.csv"), HasSubstr("gold"));
  EXPECT_EQ(run({"cuelock", "verify", folder / "tournament-1/match-1.json"}).status, 0);
  save("Print the draw…", folder / "draw.html", "Open it in a browser");
  EXPECT_THAT(contents(folder / "draw.html"), HasSubstr("Club night"));
  EXPECT_THAT(user().reads(), Not(HasSubstr("Undo…")));
}

TEST_F(RunningATournament, ACoOrganiserHoldsARoundAndSpeaksToThePlayers) {
  const std::string key = hex(netcode::Home(folder / "deputy").key().public_key());
  begin_with({.format = Format::round_robin, .groups = 2, .knockout_of = 2}, {"Red", "Blue", "Green", "Gold"});
  user().picks("Organise ▾", "Co-organisers…");
  user().fills("co-organiser", "Blue");
  user().clicks("Add");
  user().clicks("dismiss Blue");
  awaits_no("Remove\n");
  user().fills("co-organiser", key);
  user().presses("Return");
  user().awaits("Key " + key.substr(0, 8));

  sit_down("deputy");
  Member red(url, "Red");
  user().picks("Organise ▾", "Announce…");
  user().types("Supper is at nine");
  user().presses("Return");
  red.awaits("Club night: Supper is at nine");
  user().awaits("Announced\nSupper is at nine");
  user().clicks("page Fixtures");
  user().picks("Red v Gold", "Message to this table…");
  user().types("Gold is parking");
  user().presses("Return");
  red.awaits("to your table: Gold is parking");
  awaits_no("Send the message");
  user().clicks("hold Final");
  user().awaits("Held: Final");
  type_result("Red v Gold", "Enter the result…", "2", "1");
  confirms("Red beat Gold 2–1", "Enter the result");
  user().clicks("page Tables");
  user().awaits("qualifies");
  user().clicks("Release all");
  awaits_no("Held: Final");
  user().clicks("page Audit trail");
  user().awaits("Sent a message to Red");
  EXPECT_FALSE(user().sees("parking"));
}

TEST_F(RunningATournament, ALeagueHasTimesTablesACalendarAndANextSeason) {
  begin_with({.format = Format::round_robin, .groups = 2, .season = Season{.promoted = 1}},
             {"Red", "Blue", "Green", "Gold"});
  const std::int64_t started_ms = desk().tournament(1).head.started_ms;
  user().clicks("page Fixtures");
  user().awaits(" to " + os::local_time_text(started_ms + 7 * 86'400'000LL));
  const std::string time = local_time(started_ms + 86'400'000).toStdString();
  user().picks("Red v Blue", "Set its time…");
  user().types("tomorrow");
  user().presses("Return");
  user().awaits("with its year first");
  user().fills("answer", time);
  user().presses("Return");
  user().awaits("Arranged: ");
  EXPECT_EQ(local_time(desk().tournament(1).fixtures.front().appointment.at_ms.value_or(0)).toStdString(), time);
  save("Calendar file…", folder / "league.ics", "league.ics");
  EXPECT_THAT(contents(folder / "league.ics"), HasSubstr("Red v Blue"));

  type_result("Red v Blue", "Enter the result…", "2", "0");
  confirms("Red beat Blue", "Enter the result");
  type_result("Green v Gold", "Enter the result…", "0", "2");
  confirms("Gold beat Green", "Enter the result");
  user().clicks("page Tables");
  user().awaits("promoted");
  user().awaits("relegated");
  save("Export everything…", folder.path(), "and 0 replays in");
  EXPECT_THAT(contents(folder / "tournament-1/trail.csv"), HasSubstr("Gold beat Green"));
  user().picks("Organise ▾", "Open the next season…");
  user().presses("Return");
  user().awaits("Tournament 2 ·");
  user().fills("player search", "gold");
  const RowModel& listed = *session->editor.tournaments()->shown()->entrants();
  ASSERT_EQ(listed.rowCount(), 1);
  EXPECT_EQ(listed.data(listed.index(0)).value<EntrantRow>().details, "Division 1");
}

TEST_F(RunningATournament, ADrawOf256HasItemsOnlyForWhatIsInViewAndAPlayerCanBeFound) {
  std::vector<std::string> names;
  for (int seed = 1; seed <= 256; ++seed) names.push_back("Seed " + std::to_string(1000 + seed));
  begin_with({.format = Format::double_elimination}, names);
  user().awaits("128 stalled");
  const auto cards = [&] { return session->editor.tournaments()->shown()->cards()->rowCount(); };
  EXPECT_THAT(cards(), testing::AllOf(testing::Gt(8), testing::Lt(60)));
  EXPECT_FALSE(user().sees("Seed 1254"));
  user().fills("player search", "seed 1254");
  until([&] { return user().finds("bracket").property("contentY").toDouble() > 0; }, "the draw to scroll");
  user().picks("card of Seed 1003 v Seed 1254", "Walkover to Seed 1254…");
  confirms("Seed 1254 beat Seed 1003 by a walkover", "Give the walkover");
  user().awaits("Step 4:");
  EXPECT_LT(cards(), 60);
}

TEST_F(RunningATournament, TheListAndTheTrailGoOnPastTheirFirstPages) {
  begin_with({}, {"Red", "Blue"});
  for (int step = 0; step < 104; ++step) desk().arrange({step % 2 == 0 ? Arrangement::hold : Arrangement::release, 1});
  const auto show_older = [&](const std::string& list, const std::string& button) {
    QQuickItem& view = user().finds(list);
    until([&] { return QMetaObject::invokeMethod(&view, "positionViewAtEnd") && user().sees(button); }, button);
    const int count = view.property("count").toInt();
    user().clicks(button);
    until([&] { return view.property("count").toInt() > count; }, "more of the " + list);
    QMetaObject::invokeMethod(&view, "positionViewAtEnd");
  };
  user().clicks("page Audit trail");
  user().awaits("Step 107 ·");
  show_older("trail", "Show older steps");
  user().awaits("Created the tournament.");
  EXPECT_EQ(user().finds("trail").property("count").toInt(), 107);

  stop(SIGTERM);
  sql("CREATE TEMP TABLE copy AS WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 105) "
      "SELECT tournaments.* FROM tournaments, n; UPDATE copy SET id = rowid + 1, status = 'cancelled'; "
      "INSERT INTO tournaments SELECT * FROM copy");
  start();
  show_older("tournaments", "Show older tournaments");
  show_older("tournaments", "Show older tournaments");
  EXPECT_EQ(user().finds("tournaments").property("count").toInt(), 105);
  user().drops(database);
  user().awaits("Connect to make changes…");
  show_older("tournaments", "Show older tournaments");
  EXPECT_EQ(user().finds("tournaments").property("count").toInt(), 105);
}

}  // namespace
}  // namespace cuelock::test
