#pragma once

#include <optional>
#include <string>

#include "netcode/client/lockstep.hpp"

namespace cuelock::netcode {

/// Each is called from inside one of the Client's own functions, and may read that Client but must not change it.
class ClientEvents {
 public:
  virtual ~ClientEvents() = default;
  virtual void queued(const std::string& /*game*/) {}
  virtual void match_started(const Lockstep& /*match*/) {}
  /// Once for each action, in order.
  virtual void confirmed(const Lockstep& /*match*/, const Entry& /*entry*/, const Lockstep::Followed& /*followed*/) {}
  /// An action that `play` accepted will not be confirmed, or the server has lost some that were.
  virtual void rolled_back(const std::string& /*reason*/) {}
  /// A flag or a ruling, on this match or on an earlier one.
  virtual void noted(const msg::Noted& /*noted*/) {}
  virtual void match_ended(const Lockstep& /*match*/, const std::optional<std::array<Rating, 2>>& /*ratings*/) {}
  /// The server would not take a flag, a trace, a place in the queue or some other request. Play goes on.
  virtual void refused(const Refusal& /*refusal*/) {}
  virtual void opponent_moved(const Presence& /*presence*/) {}
  /// Answers `Client::fetch_replay`.
  virtual void replay_arrived(const Replay& /*replay*/) {}
  /// `Client::community` has it already. After `linked`, keep the name: the client goes by it from its next login on.
  virtual void heard(const Announcement& /*announcement*/) {}
  virtual void watch_started(const Lockstep& /*match*/) {}
  /// Once for each action of a watched match, in order. It is `behind` while later ones are known to have been played.
  virtual void watched(const Lockstep& /*match*/, const Entry& /*entry*/, const Lockstep::Followed& /*followed*/,
                       bool /*behind*/) {}
};

}  // namespace cuelock::netcode
