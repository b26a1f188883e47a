#pragma once

#include <array>
#include <functional>
#include <list>
#include <set>

#include "matchserver/lobby/ready_checks.hpp"
#include "matchserver/rooms/room_registry.hpp"

namespace cuelock::matchserver {

/// Matches that have their two players, and start once both are ready.
class PendingMatches {
 public:
  static constexpr std::int64_t wait_ms = 30'000;

  struct Offer {
    MatchTerms terms;
    std::set<AccountId> present;  ///< Those who have only just asked for it, and need no check.
    std::function<void(const MatchTerms&, Now)> start;
    /// For each of its players, if it does not start. `stays` is false for one who was not ready, or has gone.
    std::function<void(const AccountId&, bool stays)> fall_through;
  };

  PendingMatches(ReadyChecks& checks, OnlinePlayers& online) : checks_(checks), online_(online) {}

  /// It may start at once.
  void add(Offer offer, Now now);
  bool waits_for(const AccountId& account) const { return players_.contains(account); }
  /// Calls off any match that waits for this player.
  void withdraw(const AccountId& account);
  /// Calls them all off, through no fault of their players.
  void withdraw_all();

  void tick(Now now);
  void give_back_time(std::int64_t lost_ms);

 private:
  struct Waiting {
    Offer offer;
    std::int64_t until_ms = 0;
  };
  using Place = std::list<Waiting>::iterator;

  void advance(Place place, Now now);
  Offer take_out(Place place);
  void call_off(Place place, std::array<bool, 2> stays);

  ReadyChecks& checks_;
  OnlinePlayers& online_;
  std::list<Waiting> waiting_;
  std::map<AccountId, Place> players_;
};

}  // namespace cuelock::matchserver
