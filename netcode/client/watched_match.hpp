#pragma once

#include <cstdint>
#include <optional>

#include "netcode/client/client_events.hpp"
#include "netcode/client/send_timer.hpp"

namespace cuelock::netcode {

/// Someone else's match that we follow. The request is kept through any reconnection.
class WatchedMatch {
 public:
  explicit WatchedMatch(ClientEvents& events) : events_(events) {}

  /// Replaces any earlier request. One that names neither a match nor a code stops watching.
  void request(const msg::Watch& watch);
  /// Stops asking, because the server has refused.
  void give_up() { request_.reset(); }
  bool wanted() const { return request_.has_value(); }
  const std::optional<Lockstep>& match() const { return match_; }

  /// The request is repeated while the match is live, which also fetches any action whose message was lost.
  std::optional<msg::Watch> due(std::int64_t now_ms);

  /// Whether this is the match that was asked for, and has not yet been started.
  bool awaits(const msg::Match& match) const;
  void start(const msg::Match& match);
  /// Whether the log is of this match, and no older than any that came before it.
  bool is_current(const msg::Log& log) const;
  /// Throws ServerFault.
  void take(const msg::Log& log, std::int64_t now_ms);
  void disconnected() { timer_ = {}; }

 private:
  ClientEvents& events_;
  std::optional<msg::Watch> request_;
  std::optional<Lockstep> match_;
  std::int64_t server_length_ = 0;  ///< The longest that the server has said its log is.
  SendTimer timer_;
};

}  // namespace cuelock::netcode
