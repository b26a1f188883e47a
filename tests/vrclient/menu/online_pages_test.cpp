// Players who meet through a real server, by the menus alone.
#include "tests/vrclient/support/club_server.hpp"

namespace cuelock::test {
namespace {

using namespace vrclient;

class OnlinePages : public ClubServer {
 protected:
  void SetUp() override { open_club(); }

  static void meet(WindowlessPlayer& first, WindowlessPlayer& second) {
    for (WindowlessPlayer* player : {&first, &second}) player->walk({"Find a match"});
    for (WindowlessPlayer* player : {&first, &second}) player->walk({"Ready"});
    for (WindowlessPlayer* player : {&first, &second}) player->reads("You play");
  }

  /// Plays on until that many shots have been taken, and both players have them.
  static void play(WindowlessPlayer& first, WindowlessPlayer& second, int shots) {
    first.until([&] {
      const PerSeat& taken = first.now().rules.shots;
      if (taken[0] + taken[1] >= shots || first.session.current.match().over()) return first.now() == second.now();
      for (WindowlessPlayer* player : {&first, &second}) {
        if (player->session.current.may_act() && first.now() == second.now()) player->take_turn();
      }
      return false;
    });
  }

  static void concede(WindowlessPlayer& loser, WindowlessPlayer& winner) {
    if (!loser.session.current.match().over()) loser.session.current.act(act::Concede{});
    for (WindowlessPlayer* player : {&loser, &winner}) player->reads("Leave the table");
  }
};

TEST_F(OnlinePages, AFriendlyHasItsHostsOptionsOnceTheGuestAgreesWithASealedLagAndAnInterval) {
  WindowlessPlayer& red = connect_player("Red");
  WindowlessPlayer& blue = connect_player("Blue");
  red.walk({"Private rooms", "Open a room", "Match options", "Rules"});
  red.row("Aiming guide").step(1);
  red.menu.back();
  red.walk({"Format"});
  red.row("Lag for the break").step(1);
  red.menu.back();
  red.menu.back();
  red.walk({"Get a code"});
  red.reads("Your room is open");
  blue.walk({"Private rooms", "Join a room"});
  blue.enter(red.menu.page().code);
  blue.reads("with the aiming guide");
  blue.walk({"Ready", "Play"});
  red.walk({"Play"});

  red.menu.open();
  red.walk({"Ask for an interval"});
  blue.walk({"Agree to an interval", "I am back"});
  red.until([&] { return red.board().prompt.ends_with("Blue is back"); });
  red.walk({"I am back"});

  WindowlessPlayer& opener = red.session.current.match().seat() == 0 ? red : blue;
  opener.until([&] { return opener.shooter.may_shoot(); });
  opener.shooter.aim(Strike{.speed = 1});
  EXPECT_NE(opener.shooter.guide(), nullptr);
  play(red, blue, 3);
  for (const WindowlessPlayer* player : {&red, &blue}) {
    const History& history = player->session.current.match().history();
    EXPECT_TRUE(history[1]->action.is<act::SealLag>());
    EXPECT_TRUE(history[3]->animated && history[3]->step.timeline);
  }
}

TEST_F(OnlinePages, ARoomsCodeSeatsAGuestAndLetsALateSpectatorCatchUpAndFollow) {
  WindowlessPlayer& red = connect_player("Red");
  WindowlessPlayer& blue = connect_player("Blue");
  WindowlessPlayer& green = connect_player("Green");
  red.walk({"Private rooms", "Open a room"});
  red.row("Race to").step(1);
  red.walk({"Get a code"});
  red.reads("Your room is open");
  const std::string code = red.menu.page().code;
  blue.walk({"Private rooms", "Join a room"});
  blue.enter("000000");
  blue.until([&] { return !blue.session.notices.text().empty(); });
  EXPECT_THAT(blue.session.notices.text(), HasSubstr("code"));
  blue.walk({"Join a room"});
  blue.enter(code);
  red.reads("Friendly 9-ball, race to 2, 10 min a shot");
  blue.reads("You play Red");
  play(red, blue, 3);

  green.walk({"Private rooms", "Watch a room's match"});
  green.enter(code);
  green.until([&] { return green.session.current.match().kind() == MatchKind::watched; });
  EXPECT_TRUE(green.session.current.playback().settled(green.session.current.match()))
      << "the past is not played through";
  play(red, blue, 4);
  green.until([&] { return green.now() == red.now(); });
  EXPECT_TRUE(green.session.current.match().history().back()->animated);
  EXPECT_FALSE(green.session.current.may_act());
  EXPECT_GT(green.board().clock_s.value_or(0), 500);

  red.until([&] { return red.session.current.may_act() || blue.session.current.may_act(); });
  WindowlessPlayer& conceding = red.session.current.may_act() ? red : blue;
  conceding.menu.open();
  conceding.walk({"Concede", "Concede only this rack"});
  green.until([&] { return green.now().rules.frames[opponent(conceding.session.current.match().seat())] == 1; });
  EXPECT_FALSE(green.session.current.match().over());
  concede(blue, red);
  green.reads("Red wins the match");
  green.walk({"Stop watching"});
  green.reads("Private rooms");
  EXPECT_FALSE(red.session.server.status().rating_move);
}

TEST_F(OnlinePages, ARankedMatchReachesTheLadderAndTheHistoryAndItsLoserIsChallengedAndBlocks) {
  WindowlessPlayer& red = connect_player("Red");
  WindowlessPlayer& blue = connect_player("Blue");
  WindowlessPlayer& green = connect_player("Green");
  meet(red, blue);
  play(red, blue, 2);
  green.walk(
      {"Watch", red.session.current.match().players()[0].name + " v " + red.session.current.match().players()[1].name});
  green.until([&] { return green.now() == red.now(); });
  concede(blue, red);
  red.walk({"Flag a shot"});
  red.reads("Only your opponent and the referees");
  red.menu.back();

  green.walk({"Stop watching"});
  green.menu.back();
  green.walk({"Leaderboard"});
  green.reads("Blue");
  EXPECT_THAT(green.row("Blue").value, testing::EndsWith("?"));
  green.walk({"Ladder of"});
  green.reads("Nobody has played");
  green.walk({"Ladder of", "Blue", "Matches"});
  green.reads("won by");
  green.menu.page().rows.front().press();
  green.until([&] { return green.session.current.playback().reviewing(); });
  EXPECT_TRUE(green.now() == red.now());

  red.walk({"Their profile", "Challenge", "Send the challenge"});
  blue.walk({"Leave the table", "Answer a challenge", "Decline"});
  red.until([&] { return red.session.notices.text().ends_with("ended with no match."); });
  blue.until([&] { return blue.session.server.community().challenges.empty(); });
  red.walk({"Send the challenge"});
  blue.walk({"Answer a challenge", "Block this player"});
  red.walk({"Send the challenge"});
  red.until([&] { return red.session.notices.text().ends_with("cannot be challenged now."); });
  blue.walk({"Your account", "Blocked players", "Red"});
  blue.reads("There are none");
  blue.until([&] { return blue.session.server.community().challenges.empty(); });
  blue.menu.close();
  red.walk({"Match", "Send the challenge"});
  blue.walk({"Answer a challenge"});
  blue.reads("Ranked 9-ball");
  blue.walk({"Accept"});
  red.reads("You play Blue");
  EXPECT_TRUE(red.session.current.match().stakes().ranked);
}

TEST_F(OnlinePages, APlayerWhoIsNotReadyLeavesTheQueueAndTheOtherCanPutTheQuestionAside) {
  WindowlessPlayer& red = connect_player("Red");
  WindowlessPlayer& blue = connect_player("Blue");
  for (WindowlessPlayer* player : {&red, &blue}) player->walk({"Find a match"});
  red.reads("Your match is ready");
  red.menu.close();
  red.walk({"Your match is ready"});
  blue.walk({"Not now"});
  red.until([&] { return red.session.notices.text().ends_with("was not ready.") && !red.menu.is_open(); });
  blue.until([&] { return !blue.session.server.status().queued; });
  EXPECT_TRUE(red.session.server.status().queued);
  EXPECT_EQ(sql("SELECT COUNT(*) FROM matches"), "0\n");
}

TEST_F(OnlinePages, LeavingMatchesBringsACoolDownThatTheQueueShows) {
  WindowlessPlayer& red = connect_player("Red");
  WindowlessPlayer& blue = connect_player("Blue");
  for (int match = 0; match < 2; ++match) {
    meet(red, blue);
    EXPECT_THAT(red.row("Leave, unrated").detail, HasSubstr("cool-down"));
    red.walk({"Leave, unrated", "Leave the table"});
    blue.walk({"Leave the table"});
  }
  red.walk({"Find a match"});
  red.reads("the search starts in");
  EXPECT_THAT(red.board().title, HasSubstr("cooling down"));
}

TEST_F(OnlinePages, ACodeLinksADeviceAndTheOperatorsRecoversAnAccount) {
  WindowlessPlayer& red = connect_player("Red");
  const std::optional<AccountId> account = red.session.server.community().account;
  const auto redeem = [&](const std::string& device, const std::string& code) {
    WindowlessPlayer& other = connect_player(device);
    other.walk({"Your account", "Enter a code"});
    other.enter(code);
    other.until(
        [&] { return other.session.server.status().online && other.session.server.community().account == account; });
    EXPECT_EQ(other.session.preferences().name, "Red");
  };
  red.walk({"Your account", "Link another device"});
  red.reads("It works once");
  redeem("Headset", red.menu.page().code);

  const Finished recover = run({"cuelock", "admin", data, "recover", "Red"});
  ASSERT_EQ(recover.status, 0) << recover.err;
  const std::string line = lines(recover.out).at(0);
  redeem("Laptop", line.substr(line.rfind(' ') + 1));
}

TEST_F(OnlinePages, ATournamentIsEnteredPlayedAndFollowedInItsDraw) {
  create({.name = "Winter Cup"});
  for (const char* name : {"Red", "Blue", "Green", "Pink"})
    connect_player(name).walk({"Tournaments", "Winter Cup", "Enter", "Check in"});
  for (WindowlessPlayer& player : players) player.reads("You are checked in");
  players.back().walk({"Withdraw"});
  players.back().reads("Enter");
  arrange({.what = Arrangement::start});

  WindowlessPlayer& red = players.front();
  WindowlessPlayer& blue = *std::next(players.begin());
  WindowlessPlayer& green = *std::next(players.begin(), 2);
  red.reads("Your next match: Final");
  for (WindowlessPlayer* player : {&blue, &green}) player->walk({"Ready"});
  blue.reads("Winter Cup: Semi-final");
  green.reads("You lag for the break");
  EXPECT_EQ(green.session.inbox.messages().size(), 0) << "the start, the call and the round's name are not kept";
  red.walk({"The draw", "Blue v Green"});
  red.until([&] { return red.session.current.match().kind() == MatchKind::watched; });
  green.walk({"Leave, unrated", "Leave the table"});
  green.reads("Your place: 3 of 3");
  for (WindowlessPlayer* player : {&red, &blue}) player->walk({"Ready"});
  red.reads("You play Blue");
  concede(blue, red);
  red.walk({"Leave the table", "Standings"});
  red.reads("1.  Red");
  red.reads("Won by Red");
  EXPECT_EQ(red.session.inbox.messages().size(), 0);
}

TEST_F(OnlinePages, APlayerReportsTheOpponentDuringAMatchOrAfterIt) {
  WindowlessPlayer& red = connect_player("Red");
  WindowlessPlayer& blue = connect_player("Blue");
  meet(red, blue);
  const auto report = [](WindowlessPlayer& player, const std::string& reason) {
    player.walk({"Report this player", "Give a reason"});
    player.enter(reason);
    player.until([&] { return player.session.notices.text().find("reached the referees") != std::string::npos; });
  };
  red.menu.open();
  report(red, "During");
  concede(red, blue);
  report(blue, "After");
  EXPECT_EQ(sql("SELECT name, reason FROM reports JOIN accounts ON id = account ORDER BY name"),
            "Blue|During\nRed|After\n");
}

}  // namespace
}  // namespace cuelock::test
