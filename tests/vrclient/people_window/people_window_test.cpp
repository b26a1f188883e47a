// The lobby, a host's table and chat in the real window. The headset shows the same cards.
#include "sim/formats/table_file.hpp"
#include "tests/vrclient/desktop/desktop_player.hpp"
#include "tests/vrclient/support/club_server.hpp"
#include "vrclient/people/conversation.hpp"

namespace cuelock::test {
namespace {

class PeopleInWindow : public ClubServer {
 protected:
  void expect_page(const QString& name, const std::string& words) {
    until(
        [&] {
          run_players();
          return me.user.sees(words);
        },
        words);
    me.session.notices.clear_if_seen();
    me.client.tick();
    me.screenshot("desk-" + name);
  }

  DesktopPlayer me{folder / "me"};
};

TEST_F(PeopleInWindow, TheLobbyLeadsToAHostsTableAndToChat) {
  open_club();
  WindowlessPlayer& blue = connect_player("Blue");
  WindowlessPlayer& green = connect_player("Green");
  WindowlessPlayer& pink = connect_player("Pink");
  me.session.preferences() = {.name = "Red", .welcomed = true, .game = "9-ball", .server = url};
  me.client.view().menu.open();
  const User& user = me.user;
  for (const char* label : {"Play online", "Connect"}) user.clicks(label);
  user.awaits("Your rating");
  const AccountId own = me.session.server.community().account.value_or(AccountId());
  for (WindowlessPlayer* other : {&blue, &pink}) other->session.server.request(msg::Befriend{own});
  me.session.server.request(msg::Befriend{blue.session.server.community().account.value_or(AccountId())});
  TableSpec spec = preset_table("pool-9ft").spec();
  spec.bed.length = 2.2;
  spec.pockets.corner.mouth = 0.105;
  blue.session.offline.practise_on(*Table::build(spec), TableLook{0x8a1c2b, 0x3b2414, Markings::pool});
  blue.session.offline.choose_game(*find_game("9-ball"));
  blue.walk({"Lobby", "Open a room", "List it in the lobby", "Get a code"});
  green.walk({"Find a match"});
  expect_page("online", "1 asking");

  user.clicks("Friends");
  expect_page("friends", "Challenge");
  for (const char* label : {"back", "Lobby"}) user.clicks(label);
  user.awaits("Waiting for 9-ball");
  expect_page("lobby", "The room of Blue");
  user.clicks("The room of Blue");
  expect_page("hosts-table", "On the host's own table");
  user.clicks("What differs");
  expect_page("table-differences", "Usually 2540 mm");
  for (const char* label : {"back", "Accept"}) user.clicks(label);
  blue.until([&] {
    if (blue.menu.page().title == "Your match is ready") blue.press("Ready");
    return blue.session.conversation->is_open();
  });

  user.clicks("Play");
  for (const char* label : {"Chat", "Good luck!"}) user.clicks(label);
  blue.session.conversation->say("Thanks. The <b>corners</b> are tight");
  user.awaits("Blue: Thanks.");
  EXPECT_FALSE(user.sees_as_markup("corners"));
  me.screenshot("desk-talk");
  user.clicks("Chat");
  expect_page("chat", "Write a message");
  user.clicks("Voice");
  expect_page("voice", "until you both turn it on");
}

}  // namespace
}  // namespace cuelock::test
