#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/formats/field_list.hpp"
#include "sim/league/ladder.hpp"

// The messages of docs/reference/protocol.md for the lobby and for friends.
namespace cuelock::netcode {

enum class Activity { offline, free, waiting, playing };
constexpr std::array<std::string_view, 4> activity_names{"offline", "free", "waiting", "playing"};
constexpr const auto& names_of(Activity /*any*/) {
  return activity_names;
}

/// A player, and what they are doing.
struct Person {
  PlayerTag player;
  Activity activity = Activity::offline;
  std::optional<std::string> game;  ///< That they wait for or play.
  std::optional<MatchId> match;     ///< That they play, if anyone may watch it.
  bool operator==(const Person&) const = default;
};
void each_field(Like<Person> auto& person, auto field) {
  field("player", person.player);
  field("activity", person.activity);
  field("game", person.game);
  field("match", person.match);
}

/// Those in the queue for one game.
struct GameQueue {
  std::string game;
  std::int64_t count = 0;
  std::vector<PlayerTag> players;  ///< The first few.
};
void each_field(Like<GameQueue> auto& queue, auto field) {
  field("game", queue.game);
  field("count", queue.count);
  field("players", queue.players);
}

/// A room that its host has chosen to list.
struct ListedRoom {
  std::string code;
  PlayerTag host;
  std::string game;
  int race_to = 0;
  bool ranked = false;
  bool own_table = false;
};
void each_field(Like<ListedRoom> auto& room, auto field) {
  field("code", room.code);
  field("host", room.host);
  field("game", room.game);
  field("race_to", room.race_to);
  field("ranked", room.ranked);
  field("own_table", room.own_table);
}

namespace msg {

struct LobbyPage {
  static constexpr std::string_view type = "lobby";
  std::int64_t online = 0;
  std::int64_t matches = 0;
  std::vector<Person> players;  ///< Some of those who are online, the free ones first.
  std::vector<GameQueue> queues;
  std::vector<ListedRoom> rooms;
};
void each_field(Like<LobbyPage> auto& page, auto field) {
  field("online", page.online);
  field("matches", page.matches);
  field("players", page.players);
  field("queues", page.queues);
  field("rooms", page.rooms);
}

struct SearchPage {
  static constexpr std::string_view type = "search";
  std::string name;  ///< As it was asked for.
  std::vector<Person> players;
  bool more = false;
};
void each_field(Like<SearchPage> auto& page, auto field) {
  field("name", page.name);
  field("players", page.players);
  field("more", page.more, omitted_if_zero);
}

/// Asks to be a player's friend, or agrees to. With `want` false it withdraws, declines or ends the friendship.
struct Befriend {
  static constexpr std::string_view type = "befriend";
  AccountId account{};
  bool want = true;
};
void each_field(Like<Befriend> auto& request, auto field) {
  field("account", request.account);
  field("want", request.want, may_lack);
}

struct FriendList {
  static constexpr std::string_view type = "friends";
  std::vector<Person> friends;
  std::vector<PlayerTag> asking;  ///< They wait for this player's answer.
  std::vector<PlayerTag> asked;   ///< This player waits for theirs.
};
void each_field(Like<FriendList> auto& list, auto field) {
  field("friends", list.friends);
  field("asking", list.asking);
  field("asked", list.asked);
}

/// A friend has come, gone, or begun or ended a match.
struct FriendNews {
  static constexpr std::string_view type = "friend";
  Person person;
};
void each_field(Like<FriendNews> auto& news, auto field) {
  each_field(news.person, field);
}

}  // namespace msg
}  // namespace cuelock::netcode
