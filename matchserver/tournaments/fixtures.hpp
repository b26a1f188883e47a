#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "matchserver/lobby/ready_checks.hpp"
#include "matchserver/rooms/room_registry.hpp"
#include "sim/league/tournament.hpp"

namespace cuelock::matchserver {

/// Starts each called fixture's match when both its players are free, and gives a walkover when they do not come. It
/// knows which tournament each match is for.
class FixtureRunner {
 public:
  FixtureRunner(RoomRegistry& rooms, OnlinePlayers& online, ReadyChecks& checks, const LogSink& log)
      : rooms_(rooms), online_(online), checks_(checks), log_(log) {}

  std::optional<TournamentId> tournament_of(MatchId match) const;
  /// Brings `tournament_of` up to date with a tournament that has been loaded or changed.
  void index(const Tournament& tournament);
  void forget(TournamentId tournament);

  /// Advances a running tournament's fixtures, and adds the players whose fixtures are called to `called_players`.
  /// `last_tick_ms` is empty after an outage of the server, when the wait for absent players starts again.
  void advance(Tournament& tournament, std::optional<std::int64_t> last_tick_ms, std::set<AccountId>& called_players,
               Now now);

 private:
  using Pair = std::array<AccountId, 2>;

  void refresh_live(Fixture& fixture, const Pair& players, Now now);
  void advance_called(const Tournament& tournament, Fixture& fixture, const Pair& players, Now now);
  void note_absences(const Tournament& tournament, Fixture& fixture, const Pair& players, Now now);
  void start_fixture(const Tournament& tournament, Fixture& fixture, const Pair& players, Now now);
  void notify(const TournamentHead& head, const Pair& players, const std::string& text);

  RoomRegistry& rooms_;
  OnlinePlayers& online_;
  ReadyChecks& checks_;
  const LogSink& log_;
  std::map<MatchId, TournamentId> tournament_of_match_;
  std::map<TournamentId, std::vector<MatchId>> matches_;
};

}  // namespace cuelock::matchserver
