#pragma once

#include <optional>
#include <vector>

#include "database/database.hpp"
#include "netcode/protocol/messages.hpp"

// Answers from the database alone. A match with a bad row counts as missing.
namespace cuelock::matchserver {

/// Who asks. A ranked match's record is public, but for its strokes. All else is for its players and for referees.
struct Reader {
  std::optional<AccountId> account;
  bool referee = false;
  bool has_part_in(const Header& match) const { return referee || (account && match.seat_of(*account)); }
};

netcode::ServerMessage look_up(database::Database& database, const Reader& reader, const msg::Find& find);
netcode::ServerMessage look_up(database::Database& database, const Reader& reader, const msg::Fetch& fetch);

/// A page of a log that a player or a spectator wants.
struct Recollection {
  MatchId match = 0;
  std::int64_t from = 0;
  std::optional<AccountId> player;  ///< Empty for a spectator.
  bool invited = false;             ///< The spectator has the room's code.
  /// What only a room knows.
  std::optional<std::array<msg::Seated, 2>> players;
  std::optional<std::int64_t> clock_ms;
  bool paused = false;
};

/// The match if it is asked for from its start, and the page.
std::vector<netcode::ServerMessage> recall(database::Database& database, const Recollection& wanted);

}  // namespace cuelock::matchserver
