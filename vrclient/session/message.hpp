#pragma once

#include <cstdint>
#include <string>

#include "sim/league/tournament.hpp"

namespace cuelock::vrclient {

/// Something from a tournament that a player must not miss.
struct Message {
  std::string server;
  TournamentId tournament = 0;
  std::int64_t time_ms = 0;
  std::string text;
  /// The step or the fixture that it was read from. Empty for one that the server sent as a notice.
  std::string subject;
  std::string state;  ///< Of that subject. A message with another state replaces this one.
  bool read = false;
  bool operator==(const Message&) const = default;
};

}  // namespace cuelock::vrclient
