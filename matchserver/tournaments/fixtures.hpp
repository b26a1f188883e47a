#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>

#include "matchserver/lobby/ready_checks.hpp"
#include "matchserver/rooms/room_registry.hpp"
#include "sim/league/tournament.hpp"

namespace cuelock::matchserver {

/// Forgets the fixture's match and result, and keeps its players and its place in the draw.
void reset_fixture(Fixture& fixture);
/// Copies how a match stands to its fixture. Deserting gives a walkover, and a void match is to be played again.
void update_fixture(Fixture& fixture, const TournamentPlan& plan, const MatchUpdate& update);

/// Starts each called fixture's match when both its players are free, and gives a walkover when they do not come. It
/// knows which fixture each match is for.
class FixtureRunner {
 public:
  struct FixtureId {
    TournamentId tournament = 0;
    int number = 0;
  };

  FixtureRunner(RoomRegistry& rooms, OnlinePlayers& online, ReadyChecks& checks, const LogSink& log)
      : rooms_(rooms), online_(online), checks_(checks), log_(log) {}

  std::optional<FixtureId> fixture_of(MatchId match) const;
  /// Brings `fixture_of` up to date with a tournament that has been loaded or changed.
  void index(const Tournament& tournament);
  void forget(TournamentId tournament);

  /// Advances a running tournament's fixtures, and adds the players whose fixtures are called to `called_players`.
  /// After an outage of the server, the wait for absent players starts again.
  void advance(Tournament& tournament, bool after_outage, std::set<AccountId>& called_players, Now now);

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
  std::map<MatchId, FixtureId> fixtures_;
};

}  // namespace cuelock::matchserver
