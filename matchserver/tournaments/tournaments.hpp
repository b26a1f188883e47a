#pragma once

#include <map>
#include <optional>
#include <set>

#include "matchserver/tournaments/entries.hpp"
#include "matchserver/tournaments/fixtures.hpp"

namespace cuelock::matchserver {

/// The tournaments that can still change. It checks who may ask for what, has TournamentEntries or FixtureRunner make
/// each change, and then redraws and saves the tournament.
class Tournaments {
 public:
  /// For this long after a tournament's end, a ruling can still open it again.
  static constexpr std::int64_t amendable_ms = day_ms;
  static constexpr int max_open_for_organiser = 20;

  Tournaments(const ServiceSettings& settings, database::Database& database, Outbox& outbox, const Accounts& accounts,
              OnlinePlayers& online, const Ratings& ratings, RoomRegistry& rooms, ReadyChecks& checks,
              const LogSink& log, Now now);

  /// Does all that is asked, or nothing.
  Result<TournamentId, Refusal> arrange(const PublicKey& key, const msg::Arrange& request, Now now);
  /// Takes a player out of every tournament that has not finished.
  void withdraw_everywhere(const AccountId& account, Now now);
  void match_updated(const MatchUpdate& update, Now now);
  void tick(Now now);

  bool has_match(MatchId match) const { return fixtures_.fixture_of(match).has_value(); }
  bool has_entered(const AccountId& account) const;
  /// The players whose fixtures were called at the last tick.
  const std::set<AccountId>& called_players() const { return called_players_; }
  int running() const;

 private:
  struct Versions {
    Tournament current;
    Tournament saved;
  };

  Result<TournamentId, Refusal> create(const PublicKey& key, const TournamentPlan& plan, Now now);
  void redraw_and_save(Versions& versions, Now now);
  void announce_status(const Tournament& tournament);

  const ServiceSettings& settings_;
  Outbox& outbox_;
  const Accounts& accounts_;
  OnlinePlayers& online_;
  RoomRegistry& rooms_;
  const LogSink& log_;
  TournamentEntries entries_;
  FixtureRunner fixtures_;
  std::map<TournamentId, Versions> tournaments_;
  std::set<AccountId> called_players_;
  TournamentId last_id_;
  std::int64_t last_tick_ms_ = 0;
};

}  // namespace cuelock::matchserver
