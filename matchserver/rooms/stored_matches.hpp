#pragma once

#include <utility>
#include <vector>

#include "database/queries.hpp"

namespace cuelock::matchserver {

/// Turns the end of a stored match back into a state that can be played on or ruled on.
class StoredMatchOpener {
 public:
  explicit StoredMatchOpener(const PublicKey& server_key) : server_key_(server_key) {}

  /// Throws InputError if the match is of another revision, or is not as this server sealed it.
  MatchState open(const database::Resumption& stored);

 private:
  Result<MatchState, std::string> start_of(const Header& header);

  PublicKey server_key_;
  /// A cache, since building a table is slow and most matches share a few. Each header has only the game, the options
  /// and the table.
  std::vector<std::pair<Header, MatchState>> starts_;
};

}  // namespace cuelock::matchserver
