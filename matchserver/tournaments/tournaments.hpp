#pragma once

#include <map>
#include <set>

#include "matchserver/rooms/room_registry.hpp"
#include "matchserver/service_settings.hpp"

namespace cuelock::matchserver {

/// Runs the tournaments: it takes entries, starts each match when its players are there, and follows the results.
class Director {
 public:
  /// For this long after a tournament's end, a ruling can still open it again.
  static constexpr std::int64_t amendable_ms = 86'400'000;

  static constexpr int max_open_for_organiser = 20;

  Director(const ServiceSettings& settings, const Room::House& house, Floor& floor, const Accounts& accounts, Now now);

  /// `account` is empty for a visit.
  Result<TournamentId, Refusal> arrange(const PublicKey& key, const std::optional<AccountId>& account,
                                        const msg::Arrange& request, Now now);
  /// Takes a player out of every tournament that has not finished.
  void expel(const AccountId& account, Now now);

  void follow(const MatchNews& news, Now now);
  bool runs(MatchId match) const { return fixture_of_.contains(match); }
  bool has_entered(const AccountId& account) const;
  /// The players whose fixtures have been called, as of the last tick.
  const std::set<AccountId>& wanted() const { return wanted_; }
  int running() const;

  void tick(Now now);

 private:
  struct Held {
    Tournament now;
    Tournament saved;
  };

  Result<TournamentId, Refusal> create(const PublicKey& key, const TournamentPlan& plan, Now now);
  std::optional<Refusal> change(Tournament& tournament, netcode::Arrangement what,
                                const std::vector<AccountId>& players, bool organiser, Now now);
  std::optional<Refusal> enter(Tournament& tournament, const AccountId& account, bool organiser, Now now);
  std::optional<Refusal> begin(Tournament& tournament, Now now);
  Result<MatchState, std::string> start_of(const TournamentHead& head, int race_to) const;
  void freeze(TournamentHead& head) const;

  void watch_over(Tournament& tournament, Fixture& fixture, Now now);
  void seat(const Tournament& tournament, Fixture& fixture, const std::array<AccountId, 2>& players, Now now);
  /// Redraws, voids what has lost its place, and writes whatever has changed.
  void settle(Held& held, Now now);

  const ServiceSettings& settings_;
  const Room::House& house_;
  Floor& floor_;
  const Accounts& accounts_;
  std::map<TournamentId, Held> held_;
  std::map<MatchId, std::pair<TournamentId, int>> fixture_of_;
  std::set<AccountId> wanted_;
  TournamentId last_id_;
  std::int64_t last_tick_ms_ = 0;
};

}  // namespace cuelock::matchserver
