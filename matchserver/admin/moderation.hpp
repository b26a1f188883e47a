#pragma once

#include <string>

#include "matchserver/players/block_list.hpp"
#include "matchserver/sessions/sessions.hpp"
#include "matchserver/tournaments/tournaments.hpp"

namespace cuelock::matchserver {

/// Bans and anonymises accounts, with all that follows for their matches, entries, sessions and opponents' ratings.
class Moderation {
 public:
  Moderation(database::Database& database, Accounts& accounts, BlockList& blocks, Sessions& sessions,
             OnlinePlayers& online, Ratings& ratings, RoomRegistry& rooms, Tournaments& tournaments)
      : database_(database),
        accounts_(accounts),
        blocks_(blocks),
        sessions_(sessions),
        online_(online),
        ratings_(ratings),
        rooms_(rooms),
        tournaments_(tournaments) {}

  void ban(const AccountId& account, Now now);
  void anonymise(const AccountId& account, Now now);

  struct Refunds {
    int matches = 0;
    double points = 0;
  };
  /// Gives back the rating points that others lost to the account. It reads the results from the database, so they must
  /// all have been committed.
  Refunds refund_losses_to(const AccountId& account, Now now);

 private:
  void remove_from_play(const AccountId& account, const std::string& reason, Now now);

  database::Database& database_;
  Accounts& accounts_;
  BlockList& blocks_;
  Sessions& sessions_;
  OnlinePlayers& online_;
  Ratings& ratings_;
  RoomRegistry& rooms_;
  Tournaments& tournaments_;
};

}  // namespace cuelock::matchserver
