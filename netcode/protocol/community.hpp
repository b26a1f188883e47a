#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sim/league/tournament.hpp"

// The messages of docs/protocol.md that are about players and tournaments, and not about playing a match.
namespace cuelock {
class JsonReader;
}  // namespace cuelock

namespace cuelock::netcode {

enum class Topic { ladder, player, live, tournaments, tournament };
constexpr std::array<std::string_view, 5> topic_names{"ladder", "player", "live", "tournaments", "tournament"};

enum class Arrangement { create, enter, check_in, withdraw, start, walkover, cancel };
constexpr std::array<std::string_view, 7> arrangement_names{"create", "enter",    "check_in", "withdraw",
                                                            "start",  "walkover", "cancel"};

namespace msg {

/// Opens a private room, or with `to` challenges a player. It replaces any earlier one.
struct Invite {
  static constexpr std::string_view type = "invite";
  std::optional<std::string> game;  ///< Empty to withdraw.
  std::optional<int> race_to;
  bool ranked = false;
  std::optional<AccountId> to;
};

struct Join {
  static constexpr std::string_view type = "join";
  std::string code;
  bool accept = true;  ///< False declines a challenge.
};

/// Follows a ranked match by its number, or a private one by its room's code. With neither, it stops.
struct Watch {
  static constexpr std::string_view type = "watch";
  std::optional<MatchId> match;
  std::optional<std::string> code;
  std::int64_t from = 0;  ///< The first entry of the log that is wanted.
};

struct Block {
  static constexpr std::string_view type = "block";
  AccountId account{};
  bool blocked = true;
};

/// Asks for a code for another device; or, with one, adds this connection's key to that code's account.
struct LinkDevice {
  static constexpr std::string_view type = "link";
  std::optional<std::string> code;
};

struct Look {
  static constexpr std::string_view type = "look";
  Topic topic = Topic::live;
  std::string game;                  ///< Of a ladder.
  std::optional<AccountId> account;  ///< Of a player; by default one's own.
  TournamentId tournament = 0;
  std::int64_t from = 0;  ///< A ladder's first rung, or a card's `older`.
};

/// A player enters, checks in and withdraws with no `players`. The rest is for the tournament's organiser.
struct Arrange {
  static constexpr std::string_view type = "arrange";
  Arrangement what = Arrangement::enter;
  TournamentId tournament = 0;
  std::optional<TournamentPlan> plan;
  /// Each an account's id, a key, or a name that only one account has. For a walkover, the player who is given it.
  std::vector<std::string> players;
};

/// Goes to the host, and to a player who is challenged. It comes again, no longer `open`, if no match follows.
struct Invitation {
  static constexpr std::string_view type = "invitation";
  std::string code;
  PlayerTag host;
  Rating host_rating;
  std::optional<PlayerTag> guest;
  std::string game;
  int race_to = 0;
  bool ranked = false;
  bool open = true;
};

struct Blocked {
  static constexpr std::string_view type = "blocked";
  std::vector<PlayerTag> players;
};

struct LinkCode {
  static constexpr std::string_view type = "link_code";
  std::string code;
  int valid_s = 0;
};

/// The connection closes next. The client should log in again, under this name.
struct Linked {
  static constexpr std::string_view type = "linked";
  PlayerTag player;
};

/// For the player to read: a tournament's call, or the operator's drain.
struct Notice {
  static constexpr std::string_view type = "notice";
  std::string text;
  std::optional<TournamentId> tournament;
};

struct LadderPage {
  static constexpr std::string_view type = "ladder";
  Ladder ladder;
};

struct PlayerPage {
  static constexpr std::string_view type = "player";
  PlayerCard card;
};

struct LiveMatches {
  static constexpr std::string_view type = "live";
  std::vector<Summary> matches;  ///< The newest that are ranked.
};

struct TournamentList {
  static constexpr std::string_view type = "tournaments";
  std::vector<TournamentHead> tournaments;  ///< The newest, without their tables.
};

/// Answers `look` and `arrange`.
struct TournamentPage {
  static constexpr std::string_view type = "tournament";
  Tournament tournament;
};

}  // namespace msg

using Request = std::variant<msg::Invite, msg::Join, msg::Watch, msg::Block, msg::LinkDevice, msg::Look, msg::Arrange>;
using Announcement =
    std::variant<msg::Invitation, msg::Blocked, msg::LinkCode, msg::Linked, msg::Notice, msg::LadderPage,
                 msg::PlayerPage, msg::LiveMatches, msg::TournamentList, msg::TournamentPage>;

/// A whole message's text. The web's JSON is the same.
std::string community_text(const Request& request);
std::string community_text(const Announcement& announcement);

/// False if the message's type is none of these. They throw InputError, which names the field.
bool read_community(const JsonReader& json, Request& request);
bool read_community(const JsonReader& json, Announcement& announcement);

}  // namespace cuelock::netcode

namespace cuelock {
/// The messages are named too often to be spelt in full.
namespace msg = netcode::msg;
}  // namespace cuelock
