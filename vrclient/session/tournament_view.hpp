#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/league/standings.hpp"

namespace cuelock::vrclient {

/// A tournament as one player sees it, with all that would be too slow to work out in each frame.
struct TournamentView {
  Tournament tournament;
  std::vector<Standing> standings;
  std::vector<GroupTable> tables;
  std::vector<RoundId> rounds;
  std::string outcome;
  std::optional<int> me;
  std::optional<int> my_waiting_place;  ///< From 1.
  std::vector<int> my_fixtures;         ///< Those that are still to be settled come first.
  std::map<int, TrailStep> trail;       ///< By number: every step that has come so far.

  bool involves_me() const { return me || my_waiting_place; }
  /// In a fixture of the player's.
  Seat my_seat(const Fixture& fixture) const { return fixture.entrants[0] == me ? 0 : 1; }
  /// The same. Null if there is none, or none yet.
  const Entrant* my_opponent(const Fixture& fixture) const;
};

/// `earlier` may be null. Otherwise its part of the trail is kept.
TournamentView view_of(Tournament tournament, const AccountId& player, const TournamentView* earlier);

}  // namespace cuelock::vrclient
