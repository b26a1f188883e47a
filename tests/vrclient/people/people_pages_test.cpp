// The lobby, friends, chat and a host's own table, through the menus and a real server.
#include <csignal>

#include "sim/formats/table_file.hpp"
#include "tests/vrclient/support/friendly_match.hpp"
#include "vrclient/browser/page_link.hpp"
#include "vrclient/people/conversation.hpp"

namespace cuelock::test {
namespace {

using testing::ElementsAre;
using testing::Not;

class PeoplePages : public FriendlyMatch {
 protected:
  void give_red_a_table() {
    TableSpec spec = preset_table("pool-9ft").spec();
    spec.bed.length = 2.2;
    spec.bed.fall_along = 0.001;
    red->session.offline.practise_on(*Table::build(spec));
    red->session.offline.choose_game(*find_game("9-ball"));
    red->frame();
  }

  void blue_reads_the_table_and_accepts() {
    blue->reads("On the host's own table: 220 × 127 cm");
    EXPECT_FALSE(blue->session.current.in_match());
    EXPECT_THAT(blue->menu.page().picture->svg, HasSubstr("<svg"));
    blue->press("What differs");
    EXPECT_THAT(blue->words(), HasSubstr("Bed · Length 2200 mm Usually 2540 mm\nBed · Fall along 0.001"));
    blue->menu.back();
    blue->press("Accept");
    await_match();
    EXPECT_EQ(blue->session.current.match().state().table().spec().bed.length, 2.2);
  }

  void await_match() {
    blue->until([&] {
      if (red->menu.page().title == "Your match is ready") red->press("Ready");
      return blue->words().starts_with("You play") && red->words().starts_with("You play");
    });
  }

  void meet_at_the_table() {
    start_friendly({.shot_clock_s = 600});
    for (WindowlessPlayer* player : {red, blue}) player->menu.close();
  }

  void both_turn_voice_on() {
    for (WindowlessPlayer* player : {red, blue}) player->walk({"Chat", "Voice", "Voice"});
    await_voice(true);
  }

  void await_voice(bool on) {
    red->until([&] {
      return red->session.conversation->voice_use().has_value() == on &&
             blue->session.conversation->voice_use().has_value() == on;
    });
  }
};

TEST_F(PeoplePages, APlayerSeesWhoIsWaitingAndJoinsThem) {
  red->walk({"Find a match"});
  blue->session.offline.choose_game(*find_game("8-ball"));
  blue->walk({"Lobby", "Waiting for 9-ball", "Ready"});
  await_match();
  EXPECT_EQ(blue->session.current.match().state().game().name(), "9-ball");
}

TEST_F(PeoplePages, APlayerIsFoundBefriendedAndChallengedInOneClick) {
  red->walk({"Friends", "Find a player"});
  red->enter("bl");
  red->walk({"Blue", "Ask to be friends"});
  blue->until([&] { return blue->session.notices.text().starts_with("Red asks to be your friend"); });
  blue->walk({"Friends", "Accept", "Challenge"});
  blue->reads("Challenge sent");
  red->menu.close();
  red->walk({"Answer a challenge", "Accept"});
  red->until([&] {
    if (blue->menu.page().title == "Your match is ready") blue->press("Ready");
    return red->session.current.in_match();
  });
}

TEST_F(PeoplePages, AGuestWithACodeSeesTheHostsTableFirst) {
  give_red_a_table();
  red->walk({"Private rooms", "Open a room", "Get a code"});
  red->reads("Your room is open");
  blue->walk({"Private rooms", "Join a room"});
  blue->enter(" " + red->menu.page().code + "-");
  blue_reads_the_table_and_accepts();
}

TEST_F(PeoplePages, SoDoesAGuestWithALink) {
  give_red_a_table();
  red->walk({"Private rooms", "Open a room", "Get a code"});
  red->reads("Your room is open");
  follow_link(blue->menu, {.room = red->menu.page().code});
  blue_reads_the_table_and_accepts();
}

TEST_F(PeoplePages, SoDoesAGuestFromTheLobby) {
  give_red_a_table();
  red->walk({"Lobby", "Open a room", "List it in the lobby", "Get a code"});
  blue->walk({"Lobby", "The room of Red"});
  blue_reads_the_table_and_accepts();
}

TEST_F(PeoplePages, SoDoesAGuestWhoIsChallenged) {
  give_red_a_table();
  red->walk({"Lobby", "Blue", "Challenge", "Send the challenge"});
  blue->walk({"Answer a challenge"});
  blue_reads_the_table_and_accepts();
}

TEST_F(PeoplePages, AServerThatHasBeenUsedIsRemembered) {
  red->press("Disconnect");
  red->session.preferences().server = "127.0.0.1:1";
  quit(*red);
  red = &add_player("Red");
  EXPECT_THAT(red->session.preferences().used_servers, ElementsAre(url.substr(6)));
  red->walk({"Play online", "Your servers", url.substr(6)});
  red->reads("Your rating");
}

TEST_F(PeoplePages, LinesAndPhrasesAppearAtTheTableAsThePlayerChooses) {
  meet_at_the_table();
  red->walk({"Chat", "Write a message"});
  red->enter("Nice <table>");
  blue->until([&] { return blue->board().talk == "Red: Nice <table>"; });
  EXPECT_FALSE(red->menu.is_open());

  blue->walk({"Chat", "Chat and safety"});
  blue->row("Show").step(1);
  red->walk({"Chat", "Good luck!"});
  blue->until([&] { return blue->board().talk.ends_with("Red: Good luck!"); });
  EXPECT_THAT(blue->session.conversation->lines(), ElementsAre("Red: Good luck!"));

  blue->walk({"Report this player", "Give a reason"});
  blue->enter("Rude");
  blue->until([&] { return blue->session.notices.text().find("reached the referees") != std::string::npos; });
  EXPECT_THAT(sql("SELECT talk FROM reported_talk"), HasSubstr("Nice <table>"));
}

TEST_F(PeoplePages, VoiceOutlastsAServersCrashAndARematchButNotLeavingTheTable) {
  meet_at_the_table();
  both_turn_voice_on();
  stop(SIGKILL);
  await_voice(false);
  open_club();
  await_voice(true);

  red->until([&] { return red->session.server.status().caught_up; });
  red->session.current.act(act::Concede{});
  red->walk({"Ask for a rematch"});
  blue->walk({"Accept the rematch"});
  await_match();
  await_voice(true);

  red->session.current.act(act::Concede{});
  red->walk({"Leave the table"});
  EXPECT_FALSE(red->session.conversation->voice_use());
  await_voice(false);
}

TEST_F(PeoplePages, ABlockEndsVoiceAndHidesTheChat) {
  meet_at_the_table();
  red->walk({"Chat", "Unlucky."});
  blue->until([&] { return !blue->session.conversation->lines().empty(); });
  both_turn_voice_on();
  blue->menu.back();
  blue->walk({"Chat and safety", "Block"});
  await_voice(false);
  blue->reads("Unblock");
  blue->menu.back();
  EXPECT_THAT(blue->words(), testing::AllOf(HasSubstr("You have blocked"), Not(HasSubstr("Unlucky"))));
}

}  // namespace
}  // namespace cuelock::test
