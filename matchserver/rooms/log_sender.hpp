#pragma once

#include "matchserver/archive/archive_requests.hpp"
#include "matchserver/archive/match_lookups.hpp"
#include "matchserver/rooms/room_registry.hpp"

namespace cuelock::matchserver {

/// Sends pages of a match's log to its players and spectators: the last few entries from the match's room, and all
/// others from the database.
class LogSender {
 public:
  /// `latest_time` is kept up to date by the caller. It is read when a page comes back from the database.
  LogSender(RoomRegistry& rooms, ArchiveRequests& archive, Outbox& outbox, const Now& latest_time)
      : rooms_(rooms), archive_(archive), outbox_(outbox), latest_time_(latest_time) {}

  void send(Session& session, LogPageRequest request, Now now);

 private:
  RoomRegistry& rooms_;
  ArchiveRequests& archive_;
  Outbox& outbox_;
  const Now& latest_time_;
};

}  // namespace cuelock::matchserver
