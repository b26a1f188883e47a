#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "matchserver/archive/record_access.hpp"
#include "matchserver/players/online_players.hpp"
#include "matchserver/rooms/room.hpp"
#include "matchserver/rooms/stored_matches.hpp"

namespace cuelock::matchserver {

/// Who brought two players together.
enum class PairedBy { queue, tournament, players };

/// What two players are to play.
struct MatchTerms {
  MatchState start;
  std::optional<TableStyle> table_style;
  std::array<AccountId, 2> accounts{};
  bool ranked = true;  ///< As it was asked for: see `RoomRegistry::why_unrated`.
  PairedBy paired_by = PairedBy::queue;
  bool unrated = false;  ///< Its tournament moves no rating.
};

/// The open rooms, and which player is in which. A room is open while its match is live, and for a short time after the
/// match ends or is reopened.
class RoomRegistry {
 public:
  /// Resumes the live matches in the database. Throws InputError if one cannot be resumed.
  RoomRegistry(const record::SigningKey& key, database::Database& database, Outbox& outbox, const Accounts& accounts,
               OnlinePlayers& online, Ratings& ratings, const RandomSource& random, const LogSink& log, Now now);
  RoomRegistry(const RoomRegistry&) = delete;
  RoomRegistry& operator=(const RoomRegistry&) = delete;

  Room* find(MatchId match);
  Room* live_room(const AccountId& account);
  struct SeatInRoom {
    Room& room;
    Seat seat;
  };
  std::optional<SeatInRoom> seat_in(MatchId match, const AccountId& account);
  /// Online, and in no live match.
  bool is_free(const AccountId& account) { return online_.connection_of(account) && live_room(account) == nullptr; }
  std::int64_t live_matches() const { return std::ssize(match_of_player_) / 2; }
  /// From the match's room or else the database. Empty if there is no such match, or it is damaged.
  std::optional<Header> find_header(MatchId match);
  /// The match's room, opened from the database if need be, so that the same code adds to live and finished records.
  Result<Room*, Refusal> reopen(MatchId match, const RecordAccess& access, Now now);

  /// Why a match between these two, who are online, cannot move their ratings; or nothing.
  std::optional<std::string> why_unrated(const std::array<AccountId, 2>& accounts) const;
  /// Both players must be free.
  MatchId start(const MatchTerms& terms, Now now);
  /// Voids a match, live or finished, by a ruling of the server's own.
  void annul(MatchId match, const std::string& reason, Now now) { decide(match, std::nullopt, reason, now); }
  /// The same, or with a winner awards it.
  void decide(MatchId match, std::optional<Seat> winner, const std::string& reason, Now now);
  /// Ends the account's live match, if it has one, as if that player had left it.
  void end_match_of(const AccountId& account, const std::string& reason, Now now);
  /// Lets the players of a match that has ended start others.
  void release_players(const Header& match);

  /// The `match` message that tells the player in `seat` what they are playing.
  msg::Match match_message(const Header& header, Seat seat) const;
  /// Sends a flag or a ruling to the match's players, and to its `author` if they are not one of them.
  void send_note(const Header& match, const msg::Noted& noted, std::optional<netcode::ConnectionId> author);

  /// The rooms' updates since they were last taken.
  bool has_updates() const { return !updates_.empty(); }
  std::vector<MatchUpdate> take_updates() { return std::exchange(updates_, {}); }

  /// Why callers must start no match now, or nothing.
  std::optional<Refusal> why_closed() const;
  /// The Unix time at which a drain stops waiting for the live matches. Empty while there is no drain.
  const std::optional<std::int64_t>& drain_ends_ms() const { return drain_ends_ms_; }
  void set_drain(std::optional<std::int64_t> ends_ms) { drain_ends_ms_ = ends_ms; }
  void set_storage_full(bool full) { storage_full_ = full; }

  void tick(Now now);
  /// Gives every match back time during which the server could not listen.
  void give_back_time(std::int64_t lost_ms);

 private:
  Room& open(const database::Resumption& stored, Now now);
  /// Null if there is no such match that `access` has a part in. Throws InputError if it cannot be opened.
  Room* find_or_open(MatchId match, const RecordAccess& access, Now now);

  const Accounts& accounts_;
  OnlinePlayers& online_;
  std::vector<MatchUpdate> updates_;
  const Room::Dependencies deps_;
  StoredMatchOpener opener_;
  std::map<MatchId, Room> rooms_;
  std::map<AccountId, MatchId> match_of_player_;
  MatchId last_match_;
  std::optional<std::int64_t> drain_ends_ms_;
  bool storage_full_ = false;
};

}  // namespace cuelock::matchserver
