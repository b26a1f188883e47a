#pragma once

#include <map>

#include "matchserver/players/accounts.hpp"
#include "matchserver/rooms/room.hpp"

namespace cuelock::matchserver {

/// What two players are to play.
struct Terms {
  MatchState start;
  std::optional<TableStyle> table_style;
  std::array<AccountId, 2> accounts{};
  bool ranked = true;
};

/// The rooms, and who is online and in which of them.
class Floor {
 public:
  /// Resumes the live matches. Throws InputError if one cannot be resumed.
  Floor(const Room::House& house, const Accounts& accounts, Now now);

  /// The player takes their seat, if they have one.
  void arrive(const AccountId& account, netcode::ConnectionId connection, InputKind input, Now now);
  void depart(const AccountId& account);
  /// What the player's next matches will say that they play with.
  void set_input(const AccountId& account, InputKind input);
  InputKind input_of(const AccountId& account) const { return online_.at(account).input; }
  std::optional<netcode::ConnectionId> connection_of(const AccountId& account) const;
  /// Online, and in no match.
  bool is_free(const AccountId& account) { return online_.contains(account) && live_room(account) == nullptr; }
  /// A player who is not online is not told.
  void tell(const AccountId& account, const netcode::ServerMessage& message);
  void tell_everyone(const netcode::ServerMessage& message);

  Room* room(MatchId match);
  Room* live_room(const AccountId& account);
  /// An old match comes back into a room, so that one piece of code adds to every record. Null if there is none, or if
  /// `may` says no. Throws InputError if it is damaged or of another revision.
  Room* reopen(MatchId match, const std::function<bool(const Header&)>& may, Now now);

  /// Both players must be free.
  MatchId start(const Terms& terms, Now now);
  /// Gives a ruling, and tells the players and `asker` of it.
  void announce(const Header& match, const msg::Noted& noted, std::optional<netcode::ConnectionId> asker);
  /// Voids a match, live or finished, by a ruling of the server's own.
  void annul(MatchId match, const std::string& reason, Now now);
  msg::Match introduce(const Header& header, Seat seat) const;

  void tick(Now now);
  /// Gives back time during which the server could not listen.
  void credit(std::int64_t lost_ms);
  /// Frees the seats of a match that has ended.
  void clear(const Header& match);

  std::int64_t live_matches() const { return std::ssize(seated_) / 2; }
  std::int64_t players() const { return std::ssize(online_); }

  bool draining = false;  ///< While it is, no match should start.

 private:
  struct Online {
    netcode::ConnectionId connection = 0;
    InputKind input = InputKind::desktop;
  };

  Room& open(const database::Resumption& stored, Now now);

  const Room::House& house_;
  const Accounts& accounts_;
  std::map<AccountId, Online> online_;
  std::map<MatchId, Room> rooms_;
  std::map<AccountId, MatchId> seated_;
  /// Building a table is slow, and matches share a few. Each header here has only what makes the state.
  std::vector<std::pair<Header, MatchState>> starts_;
  MatchId last_match_;
};

}  // namespace cuelock::matchserver
