#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "sim/match/rating.hpp"
#include "sim/match/record.hpp"

namespace cuelock::matchserver {

/// Whom a player will meet.
struct InputWish {
  InputKind own = InputKind::desktop;
  bool same_only = false;
  bool bots_too = false;
  bool old_client = false;  ///< Its matches cannot be rated, so among people it meets only its like.
};

struct Ticket {
  AccountId account;
  std::string game;
  Rating rating;
  std::int64_t since_ms;
  InputWish input;
};

struct Pairing {
  std::string game;
  std::array<AccountId, 2> accounts;
  std::array<Ticket, 2> tickets;
};

/// The players who wait for a match. Each has one ticket at most, for one game.
class MatchQueue {
 public:
  /// The ticket counts from `since_ms`. Asking again for the same game keeps the time already waited.
  void join(const AccountId& account, const std::string& game, const Rating& rating, std::int64_t since_ms,
            InputWish input = {});
  void leave(const AccountId& account) { tickets_.erase(account); }
  const std::map<AccountId, Ticket>& tickets() const { return tickets_; }
  std::int64_t size() const { return std::ssize(tickets_); }

  /// Takes out the pairs that are close enough, closest first. A player accepts a gap of 50 points and their own
  /// deviation at once, and 25 more for each second of waiting. One of the two accepting is enough. Both
  /// must accept the other's input, and a person meets a bot only by asking to.
  std::vector<Pairing> pair(std::int64_t now_ms,
                            const std::function<bool(const AccountId&, const AccountId&)>& may_meet = {});

 private:
  std::map<AccountId, Ticket> tickets_;
};

}  // namespace cuelock::matchserver
