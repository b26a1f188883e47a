#pragma once

#include <map>
#include <set>

#include "database/players.hpp"
#include "matchserver/outbox.hpp"

namespace cuelock::matchserver {

/// Each account's rating for each game.
class Ratings {
 public:
  Ratings(database::Database& database, Outbox& outbox);

  /// With the deviation that idle time has added.
  Rating rating(const AccountId& id, const std::string& game, std::int64_t time_ms) const;

  using Pair = std::array<Rating, 2>;  ///< By seat.
  Pair ratings(const Header& match, std::int64_t time_ms) const;

  /// Rates a finished match as one period for both players, and returns their new ratings.
  Pair rate_match(const Header& match, Seat winner, std::int64_t time_ms);

  struct Correction {
    Pair before_match;
    std::optional<Seat> old_winner;  ///< Empty for a void match, as is the new.
    std::optional<Seat> new_winner;
    int number = 0;
  };
  /// Adds to today's ratings the difference that the new result would have made then. Later matches stay as they were.
  Pair correct(const Header& match, const Correction& correction, std::int64_t time_ms);

  /// Gives the points back, unless that has been done. No later correction takes them again.
  bool refund(const database::Loss& loss, std::int64_t time_ms);

 private:
  void save(const database::RatingChange& change);
  void save(const Header& match, const Pair& before, const Pair& after, int correction, std::int64_t time_ms);

  Outbox& outbox_;
  std::map<std::pair<AccountId, std::string>, database::RatingChange> ratings_;
  std::set<std::pair<MatchId, AccountId>> refunded_;
};

}  // namespace cuelock::matchserver
