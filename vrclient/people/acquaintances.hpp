#pragma once

#include <set>

#include "vrclient/session/session_parts.hpp"

namespace cuelock::vrclient {

/// Notes each server that the player uses, and tells them of friends' requests and arrivals.
class Acquaintances {
 public:
  static constexpr std::size_t most_servers = 12;

  explicit Acquaintances(const SessionParts& parts)
      : notices_(parts.notices), preferences_(parts.preferences), server_(parts.server), current_(parts.current) {}

  /// Call it in each frame.
  void update();

 private:
  void note_server();
  void tell_of_friends();

  Notices& notices_;
  Preferences& preferences_;
  const ServerConnection& server_;
  const CurrentMatch& current_;
  bool was_online_ = false;
  /// Each is told once, so that nobody can pester a player by coming and going.
  std::set<AccountId> told_asking_;
  std::set<AccountId> told_online_;
};

}  // namespace cuelock::vrclient
