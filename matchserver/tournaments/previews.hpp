#pragma once

#include <optional>

#include "matchserver/tournaments/tournaments.hpp"

namespace cuelock::matchserver {

/// Works out all that a ruling or an arrangement would change, by making the same change to a copy.
class Previews {
 public:
  Previews(const Accounts& accounts, Ratings& ratings, Tournaments& tournaments)
      : accounts_(accounts), ratings_(ratings), tournaments_(tournaments) {}

  /// With `by_lot` it leaves out who would meet whom, since the lot is drawn again for the real thing.
  msg::Preview of_change(const Tournament& before, const Tournament& after, bool by_lot, Now now);
  Result<msg::Preview, Refusal> of_ruling(const Room& room, const RefereeRuling& ruling, Now now);

  /// Refuses a request whose preview showed other matches voided or restored than it would void or restore now.
  static std::optional<Refusal> stale_fault(std::optional<int> seen, const Tournament& before, const Tournament& after);
  /// The same for a ruling. It also refuses to give a result to a match that has lost its place in a draw.
  std::optional<Refusal> ruling_fault(const Room& room, const msg::Rule& request, Now now);

 private:
  /// Both are empty if the match is in no draw that a ruling can change.
  struct Draws {
    Tournament before;
    Tournament after;
    bool closed = false;  ///< It is in the draw of a tournament that is long over.
  };
  Result<Draws, Refusal> draws_for(const MatchUpdate& update, Now now);
  void add_ratings(msg::Preview& preview, const std::string& game, const std::set<AccountId>& players,
                   const Ratings::Corrections& corrections, Now now);

  const Accounts& accounts_;
  Ratings& ratings_;
  Tournaments& tournaments_;
};

}  // namespace cuelock::matchserver
