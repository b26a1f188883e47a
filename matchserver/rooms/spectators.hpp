#pragma once

#include <map>
#include <optional>

#include "matchserver/rooms/log_sender.hpp"

namespace cuelock::matchserver {

/// Which match each spectator is watching. A connection watches one at most.
class Spectators {
 public:
  Spectators(int max_per_match, RoomRegistry& rooms, LogSender& logs)
      : max_per_match_(max_per_match), rooms_(rooms), logs_(logs) {}

  /// `match` is the one that the request names, by its number or by its room's code.
  std::optional<Refusal> watch(Session& session, const msg::Watch& request, std::optional<MatchId> match, Now now);
  void stop_watching(netcode::ConnectionId connection);
  std::int64_t size() const { return std::ssize(watching_); }

 private:
  std::optional<MatchId> watched_by(netcode::ConnectionId connection) const;

  int max_per_match_;
  RoomRegistry& rooms_;
  LogSender& logs_;
  std::map<netcode::ConnectionId, MatchId> watching_;
};

}  // namespace cuelock::matchserver
