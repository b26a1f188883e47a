// A club's tournaments in the real window. The headset shows the same cards.
#include <QClipboard>
#include <QGuiApplication>

#include "tests/vrclient/desktop/desktop_player.hpp"
#include "tests/vrclient/support/club_server.hpp"
#include "vrclient/session/wall_clock.hpp"

namespace cuelock::test {
namespace {

class ClubInWindow : public ClubServer {
 protected:
  void SetUp() override {
    open_club();
    add_members(members);
    me.session.preferences().welcomed = true;
    menu.open();
  }

  void sign_up() {
    QGuiApplication::clipboard()->setText(QString::fromStdString(sign_up_link() + "\n"));
    for (const char* label : {"Play online", "Use a sign-up link"}) user.clicks(label);
    user.presses("Ctrl+V");
    user.clicks("Done");
    expect_page("sign-up", "This link enters you");
    user.clicks("Choose your name");
    user.types("Red");
    for (const char* label : {"Done", "Enter the tournament"}) user.clicks(label);
    user.awaits("You have entered");
    members.emplace_back("Red");
  }

  void expect_page(const QString& name, const std::string& words) {
    constexpr int headset_panel_height = 920;
    user.awaits(words);
    EXPECT_LE(user.finds("menu card").height(), headset_panel_height) << words;
    me.session.notices.clear_if_seen();
    me.client.tick();
    me.screenshot("desk-" + name);
  }

  void visit(const std::string& label, const QString& name, const std::string& words) {
    user.clicks(label);
    expect_page(name, words);
    user.clicks("back");
  }

  std::vector<std::string> members{"Blue", "Green", "Pink", "Gold", "Grey", "Black", "White"};
  DesktopPlayer me{folder / "me"};
  const User& user = me.user;
  Menu& menu = me.client.view().menu;
};

TEST_F(ClubInWindow, APastedLinkLeadsToEveryPageOfAGroupStageAndToAMessageInMidMatch) {
  create({.name = "Winter Open",
          .format = Format::round_robin,
          .sign_up = false,
          .starts_ms = unix_now_ms() + hour_ms / 2,
          .groups = 2,
          .knockout_of = 4,
          .third_place = true});
  sign_up();
  expect_page("entered", "Check in");
  visit("The plan", "plan", "2 groups, then a knockout of 4");
  arrange({.what = Arrangement::hold});
  start_with(
      members,
      {{.group = 1}, {.group = 1}, {.group = 1}, {.group = 2}, {.group = 2}, {.group = 2}, {.group = 2}, {.group = 1}});
  arrange({.what = Arrangement::result, .players = {"Red", "Green"}, .score = PerSeat{2, 1}});
  arrange({.what = Arrangement::result, .players = {"Blue", "Pink"}});
  arrange({.what = Arrangement::result, .players = {"Red", "Pink"}, .score = PerSeat{2, 0}});
  arrange({.what = Arrangement::result, .players = {"Green", "Blue"}, .score = PerSeat{2, 1}});
  arrange({.what = Arrangement::announce, .text = "Play stops for supper, and goes on at nine."});
  expect_page("tournament-news", "Announcements");
  EXPECT_FALSE(user.sees_as_markup("supper"));
  me.session.inbox.mark_all_read();
  me.client.tick();
  me.screenshot("desk-tournament");
  visit("Your matches", "own-matches", "won by Red");
  visit("The draw", "draw", "holding this round");
  visit("Tables", "group", "qualifies");
  visit("Standings", "standings", "no place yet");
  visit("Players", "players", "Group A");
  visit("Audit trail", "trail", "Entered that Green beat Blue");
  visit("Announcements", "announcements", "Play stops for supper");
  arrange({.what = Arrangement::announce, .text = "Supper is over."});
  user.awaits("1 new");
  user.clicks("Messages");
  expect_page("messages", "Play stops for supper");
  user.clicks("Mark all as read");

  WindowlessPlayer& blue = connect_player("Blue");
  arrange({.what = Arrangement::release});
  blue.walk({"Ready"});
  for (const char* label : {"Ready", "Play"}) user.clicks(label);
  arrange({.what = Arrangement::message, .players = {"Red", "Blue"}, .text = "Yours is the last match of Group A."});
  user.awaits("to your table: Yours is the last");
  me.screenshot("desk-message");
  user.clicks("Read the message");
  expect_page("message-page", "All messages");
}

TEST_F(ClubInWindow, ATeamsPlayerOffersATimeWithThePointerAlone) {
  create({.name = "Winter League", .format = Format::round_robin, .groups = 2, .legs = 2, .season = Season{7, 1, 2}});
  sign_up();
  std::vector<EntryDetails> teams;
  for (const char* team : {"North", "South", "East", "West"}) teams.insert(teams.end(), 2, {.team = team});
  start_with(members, teams);
  expect_page("league", "You play for West");
  visit("Tables", "teams", "West (your team)");
  visit("Calendar", "calendar", ".ics?player=");
  user.clicks("Your matches");
  expect_page("league-matches", "To be arranged");
  user.clicks(menu.page().rows.front().label);
  expect_page("appointment", "Play now");
  for (const char* label : {"Offer a time", "more Day", "less Hour", "more Minutes"}) user.clicks(label);
  expect_page("time-picker", "18:15");
  user.clicks("Offer it");
  expect_page("offered", "has yet to answer");
  for (int page = 0; page < 3; ++page) user.clicks("back");
  visit("Tournaments", "tournaments", "Entered · Under way");
}

}  // namespace
}  // namespace cuelock::test
