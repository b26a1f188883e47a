#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "matchserver/outbox.hpp"

namespace cuelock::matchserver {

/// Keeps the ledger of ratings, and stores each change to it.
class Ratings {
 public:
  Ratings(database::Database& database, Outbox& outbox);

  /// With the deviation that idle time has added.
  Rating rating(const AccountId& id, const std::string& game, std::int64_t time_ms) const {
    return ledger_.rating({id, game}, time_ms);
  }

  using Pair = std::array<Rating, 2>;  ///< By seat.
  Pair ratings(const Header& match, std::int64_t time_ms) const;

  /// Rates a match that these two actions have just ended, and returns its players' new ratings.
  Pair rate_match(const Header& match, const Action& deciding, const RulesState& end, std::int64_t time_ms);

  /// Follows a ruling, which is item `number` of the match's flags and rulings. Empty if the match was not rated.
  std::optional<Pair> correct(const Header& match, std::optional<Seat> winner, int number, std::int64_t time_ms);

  /// By match: its winner's seat, or none if it is void.
  using Corrections = std::map<MatchId, std::optional<Seat>>;
  /// The rating that those rulings would leave. Empty if they touch no rated result of the player's.
  std::optional<Rating> rating_after(const AccountId& account, const std::string& game, const Corrections& corrections,
                                     std::int64_t time_ms);

  /// Stops or starts counting every match against an account in its opponents' ratings. Returns one change for each
  /// match that this alters.
  std::vector<database::RatingChange> set_aside_matches_against(const AccountId& account, bool aside,
                                                                std::int64_t time_ms);

 private:
  Outbox& outbox_;
  record::RatingLedger ledger_;
};

}  // namespace cuelock::matchserver
