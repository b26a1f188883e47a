#include "tests/people/people_fixture.hpp"

namespace cuelock::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

std::vector<std::string> listed(const std::vector<Person>& people) {
  std::vector<std::string> words;
  words.reserve(people.size());
  for (const Person& one : people)
    words.push_back(one.player.name + " " + std::string(activity_names[static_cast<std::size_t>(one.activity)]));
  return words;
}

class LobbyAndFriends : public People {
 protected:
  msg::LobbyPage lobby(TestPlayer& viewer) {
    EXPECT_EQ(ask(viewer, msg::Look{Topic::lobby}), "");
    return known(viewer).lobby.value_or(msg::LobbyPage());
  }
  msg::SearchPage search(const std::string& name) {
    EXPECT_EQ(ask(third, msg::Look{.topic = Topic::search, .name = name}), "");
    return known(third).search.value_or(msg::SearchPage());
  }
  void make_friends() {
    ASSERT_EQ(ask(first, msg::Befriend{second.account()}), "");
    ASSERT_EQ(ask(second, msg::Befriend{first.account()}), "");
  }
  static std::vector<std::string> friends_of(const TestPlayer& player) { return listed(known(player).friends.friends); }
};

TEST_F(LobbyAndFriends, TheLobbyShowsWhoIsHereAndWhoWaitsForWhichGame) {
  first.client->queue("8-ball");
  simulation.pass(1000);
  const msg::LobbyPage page = lobby(third);
  EXPECT_EQ(page.online, 3);
  EXPECT_THAT(listed(page.players), ElementsAre("Blue free", "Red Fox waiting"));
  ASSERT_EQ(page.queues.size(), 1U);
  EXPECT_EQ(page.queues[0].game, "8-ball");
  EXPECT_EQ(page.queues[0].players.at(0).name, "Red Fox");

  second.client->queue("8-ball");
  simulation.pass(2000);
  const msg::LobbyPage later = lobby(third);
  EXPECT_THAT(later.queues, IsEmpty());
  EXPECT_EQ(later.matches, 1);
  EXPECT_EQ(later.players.at(0).match, first.match().id());
}

TEST_F(LobbyAndFriends, AFriendlyShowsNeitherItsGameNorItsNumber) {
  start_friendly();
  const Person playing = lobby(third).players.at(0);
  EXPECT_EQ(playing.activity, Activity::playing);
  EXPECT_FALSE(playing.game || playing.match);
}

TEST_F(LobbyAndFriends, OnlyARoomThatItsHostListsIsShown) {
  ask(first, msg::Invite{"9-ball"});
  ask(second, msg::Invite{.game = "8-ball", .to = first.account(), .listed = true});
  const std::string code = first.knows().invitation.value_or(msg::Invitation()).code;
  EXPECT_THAT(lobby(third).rooms, IsEmpty());
  for (const Announcement& heard : third.announcements)
    EXPECT_THAT(announcement_text(heard), testing::Not(testing::HasSubstr(code)));

  ask(first, msg::Invite{.game = "9-ball", .listed = true});
  const ListedRoom room = lobby(third).rooms.at(0);
  EXPECT_NE(room.code, code);
  EXPECT_EQ(ask(third, msg::Join{room.code}), "");
  EXPECT_TRUE(third.client->in_match());
  EXPECT_THAT(lobby(second).rooms, IsEmpty());
}

TEST_F(LobbyAndFriends, ABlockHidesBothPlayersFromEachOther) {
  ask(first, msg::Invite{.game = "9-ball", .listed = true});
  first.client->queue("8-ball");
  ask(first, msg::Block{third.account()});
  const msg::LobbyPage page = lobby(third);
  EXPECT_THAT(listed(page.players), ElementsAre("Blue free"));
  EXPECT_TRUE(page.rooms.empty() && page.queues.empty());
  EXPECT_THAT(listed(lobby(first).players), ElementsAre("Blue free"));
  EXPECT_THAT(listed(search("red").players), ElementsAre("Red Fox offline"));
}

TEST_F(LobbyAndFriends, ASearchFindsTheStartOfAnyWordButNoFormerNameAndNoClosedAccount) {
  simulation.disconnect(second);
  EXPECT_THAT(listed(search(" FO").players), ElementsAre("Red Fox free"));
  EXPECT_THAT(listed(search("red  f").players), ElementsAre("Red Fox free"));
  EXPECT_THAT(listed(search("bl").players), ElementsAre("Blue offline"));
  for (const char* nobody : {"", " ", "%", "player"}) EXPECT_THAT(search(nobody).players, IsEmpty()) << nobody;
  simulation.command("ban\tBlue\tRude");
  EXPECT_THAT(search("Blue").players, IsEmpty());
}

TEST_F(LobbyAndFriends, ACrowdIsCountedInFullAndListedInPart) {
  for (int count = 0; count < 60; ++count) simulation.add_player();
  simulation.pass(1000);
  const msg::LobbyPage page = lobby(third);
  EXPECT_EQ(page.online, 63);
  EXPECT_EQ(page.players.size(), 50U);
  const msg::SearchPage found = search("player");
  EXPECT_EQ(found.players.size(), 20U);
  EXPECT_TRUE(found.more);
}

TEST_F(LobbyAndFriends, ARequestShowsNoPresenceUntilItIsAcceptedAndBothOutliveACrash) {
  ask(first, msg::Befriend{second.account()});
  restart();
  EXPECT_EQ(known(first).friends.asked.at(0).name, "Blue");
  EXPECT_EQ(known(second).friends.asking.at(0).name, "Red Fox");
  EXPECT_THAT(friends_of(first), IsEmpty());
  ask(second, msg::Befriend{first.account()});
  restart();
  EXPECT_THAT(friends_of(first), ElementsAre("Blue free"));
  EXPECT_THAT(known(second).friends.asking, IsEmpty());
}

TEST_F(LobbyAndFriends, FriendsSeeEachOtherComeGoAndPlay) {
  make_friends();
  simulation.disconnect(second);
  simulation.pass(1000);
  EXPECT_THAT(friends_of(first), ElementsAre("Blue offline"));
  simulation.connect(second);
  simulation.pass(1000);
  EXPECT_THAT(friends_of(first), ElementsAre("Blue free"));
  ask(second, msg::Invite{"9-ball", 1, false, third.account()});
  ask(third, msg::Join{third.knows().challenges.at(0).code});
  EXPECT_THAT(friends_of(first), ElementsAre("Blue playing"));
  leave(second, act::Concede{});
  simulation.pass(1000);
  EXPECT_THAT(friends_of(first), ElementsAre("Blue free"));
}

TEST_F(LobbyAndFriends, EitherFriendEndsItForBoth) {
  make_friends();
  ask(second, msg::Befriend{first.account(), false});
  EXPECT_THAT(known(first).friends.asked, IsEmpty());
  EXPECT_THAT(friends_of(first), IsEmpty());
  EXPECT_THAT(read_friends(simulation.database), IsEmpty());
  EXPECT_THAT(ask(first, msg::Befriend{first.account()}), StartsWith("unknown_player"));
  EXPECT_THAT(ask(first, msg::Befriend{AccountId{7}}), StartsWith("unknown_player"));
}

TEST_F(LobbyAndFriends, ABlockEndsAFriendshipAndKeepsOutRequests) {
  make_friends();
  ask(first, msg::Block{second.account()});
  EXPECT_THAT(friends_of(second), IsEmpty());
  EXPECT_THAT(ask(second, msg::Befriend{first.account()}), StartsWith("unavailable"));
  EXPECT_THAT(read_friends(simulation.database), IsEmpty());
}

TEST_F(LobbyAndFriends, ABanHidesAFriendAndAnonymisingRemovesThem) {
  simulation.keeps_faults = true;
  make_friends();
  ask(third, msg::Befriend{second.account()});
  simulation.command("ban\tBlue\tRude");
  simulation.pass(500);
  EXPECT_THAT(friends_of(first), IsEmpty());
  simulation.command("unban\tBlue");
  simulation.pass(500);
  EXPECT_THAT(friends_of(first), ElementsAre("Blue offline"));
  simulation.command("anonymise\tBlue");
  simulation.pass(500);
  EXPECT_THAT(friends_of(first), IsEmpty());
  EXPECT_THAT(known(third).friends.asked, IsEmpty());
  EXPECT_THAT(read_friends(simulation.database), IsEmpty());
}

TEST_F(LobbyAndFriends, AnOlderProgramIsSentNoneOfIt) {
  make_friends();
  second.announcements.clear();
  log_in_again(second, false);
  log_in_again(first, true);
  start_friendly();
  ask(first, msg::Say{first.match().id(), "Hello!"});
  EXPECT_FALSE(known(second).offered);
  for (const Announcement& heard : second.announcements) EXPECT_FALSE(std::holds_alternative<PeopleNews>(heard));
  EXPECT_FALSE(known(first).talk.value_or(msg::Talk{.readable = true}).readable);
}

}  // namespace
}  // namespace cuelock::test
