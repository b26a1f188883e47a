#pragma once

#include <optional>

#include "sim/match/record.hpp"

namespace cuelock::matchserver {

/// How a match stands, after any referee's ruling. A room issues one whenever that changes.
struct MatchUpdate {
  MatchId match = 0;
  MatchStatus status = MatchStatus::live;
  std::optional<Seat> winner;
  PerSeat score{};
  bool disputed = false;
  std::optional<PublicKey> ruled_by;  ///< Who last awarded or voided it.
  /// The rest says what caused this update.
  bool started = false;          ///< The match has just begun.
  std::optional<Seat> deserter;  ///< Who has just ended it by aborting, or by running out of time.
  bool by_clock = false;         ///< The shot clock ended it.
  bool operator==(const MatchUpdate&) const = default;
};

}  // namespace cuelock::matchserver
