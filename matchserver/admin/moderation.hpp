#pragma once

#include <string>

#include "matchserver/players/block_list.hpp"
#include "matchserver/sessions/sessions.hpp"
#include "matchserver/tournaments/tournaments.hpp"

namespace cuelock::matchserver {

/// What is done to an account, with all that follows for its matches, entries, sessions and opponents' ratings.
class Moderation {
 public:
  Moderation(const record::SigningKey& key, database::Database& database, Outbox& outbox, Accounts& accounts,
             BlockList& blocks, Sessions& sessions, OnlinePlayers& online, Ratings& ratings, RoomRegistry& rooms,
             Tournaments& tournaments)
      : key_(key),
        database_(database),
        outbox_(outbox),
        accounts_(accounts),
        blocks_(blocks),
        sessions_(sessions),
        online_(online),
        ratings_(ratings),
        rooms_(rooms),
        tournaments_(tournaments) {}

  /// Each returns the number of matches that stop or start counting in the opponents' ratings.
  std::size_t ban(const AccountId& account, Now now);
  std::size_t unban(const AccountId& account, Now now);
  /// Keeps out a key that has no account.
  void ban_key(const PublicKey& key, Now now);
  void anonymise(const AccountId& account, Now now);

  /// False if it must wait for the player's next login.
  bool warn(const AccountId& account, const std::string& words);
  void set_muted(const AccountId& account, bool muted);
  /// Tells a player who has logged in, asking for that name, what they need to know of their account.
  void welcome(const AccountId& account, const std::string& wanted_name);

  /// Returns the number of flags whose words are gone. Throws InputError if the match is damaged.
  std::size_t redact(MatchId match, std::int64_t seq, std::optional<Seat> seat);

 private:
  void remove_from_play(const AccountId& account, const std::string& reason, Now now);
  std::size_t rework_opponents(const AccountId& account, bool banned, Now now);

  const record::SigningKey& key_;
  database::Database& database_;
  Outbox& outbox_;
  Accounts& accounts_;
  BlockList& blocks_;
  Sessions& sessions_;
  OnlinePlayers& online_;
  Ratings& ratings_;
  RoomRegistry& rooms_;
  Tournaments& tournaments_;
};

}  // namespace cuelock::matchserver
