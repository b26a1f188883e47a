#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "netcode/client/lockstep.hpp"

namespace cuelock::netcode {

struct RatingMove {
  Rating before;
  Rating after;
};

/// Our ratings as the server last gave them.
class OwnRatings {
 public:
  const std::map<std::string, Rating>& by_game() const { return by_game_; }
  /// What the last match did to our rating.
  const std::optional<RatingMove>& last_move() const { return last_move_; }

  void take(const msg::Welcome& welcome) { by_game_ = welcome.ratings; }

  /// `ratings` are those of both seats after the match, or after a ruling on it.
  void take(const Lockstep& match, const std::array<Rating, 2>& ratings) {
    last_move_ = {match.players()[match.seat()].rating, ratings[match.seat()]};
    by_game_[match.chain().header().game] = ratings[match.seat()];
  }

  void match_started() { last_move_.reset(); }

 private:
  std::map<std::string, Rating> by_game_;
  std::optional<RatingMove> last_move_;
};

}  // namespace cuelock::netcode
