#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "record/ratings/rating_rules.hpp"

namespace cuelock::record {

/// A line of the ratings ledger.
struct RatingChange {
  MatchId match = 0;
  AccountId account{};
  std::string game;
  std::int64_t time_ms = 0;
  Rating before;
  Rating after;
  /// 0 for the match's result. After a ruling, the count of the match's flags and rulings. Otherwise one of those
  /// below.
  int correction = 0;
  bool opponent_established = true;  ///< Of a result.
  bool reworked = false;  ///< `after` comes from the player's whole history. Release 0.1.0 only added points.
  LadderCounts counts;    ///< The player's, after this change.

  static constexpr int refund = -1;  ///< How release 0.1.0 gave back what was lost to a banned account.
  static constexpr int set_aside = -2;
  static constexpr int counted_again = -3;
};

struct FinishedMatch {
  MatchId id = 0;
  std::string game;
  std::array<AccountId, 2> accounts{};
  MatchFacts facts;
};

/// Every player's rating at every game, with the results behind it. The server keeps one, and `verify` builds another
/// to compare with what was stored.
class RatingLedger {
 public:
  using PlayerAtGame = std::pair<AccountId, std::string>;  ///< An account and a game.
  /// Gives the results behind a rating that was adopted. It is called once at most for each, before its first change.
  using LoadResults = std::function<std::vector<PastResult>(const PlayerAtGame&)>;

  explicit RatingLedger(LoadResults load = {}) : load_(std::move(load)) {}

  /// Takes a stored rating as it is.
  void adopt(const RatingChange& change);

  /// With the deviation that idle time has added.
  Rating rating(const PlayerAtGame& player, std::int64_t time_ms) const;
  std::vector<std::string> games_of(const AccountId& account) const;
  /// Oldest first.
  const std::vector<PastResult>& results(const PlayerAtGame& player) { return loaded(player); }
  /// Null if that match was not rated. After changing it, call `rework`.
  PastResult* find(const PlayerAtGame& player, MatchId match);

  /// By seat.
  std::array<RatingChange, 2> rate(const FinishedMatch& match, std::int64_t time_ms);
  /// Works the player's rating out again from all their results. The opponents' ratings stay as they were at the time.
  RatingChange rework(const PlayerAtGame& player, MatchId match, int correction, std::int64_t time_ms);

 private:
  struct Latest {
    Rating rating;
    std::int64_t time_ms = 0;
  };

  std::vector<PastResult>& loaded(const PlayerAtGame& player);

  LoadResults load_;
  std::map<PlayerAtGame, Latest> latest_;
  std::map<PlayerAtGame, std::vector<PastResult>> results_;
};

}  // namespace cuelock::record
