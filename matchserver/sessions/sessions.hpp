#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "matchserver/log_events.hpp"
#include "matchserver/outbox.hpp"
#include "matchserver/service_settings.hpp"
#include "matchserver/sessions/rate_limits.hpp"

namespace cuelock::matchserver {

/// What the transport knows of a connection's other end.
struct PeerInfo {
  /// The network that it comes from, for the limits on each address. Empty if those limits do not apply.
  std::string origin;
  /// The SHA-256 of each certificate that the client may have been shown. A login must sign one of them.
  std::vector<Digest> certificates;
};

/// One client's connection.
struct Session {
  netcode::ConnectionId connection = 0;
  PeerInfo peer;
  MessageRate rate;
  record::Nonce nonce{};
  bool logged_in = false;
  PublicKey key{};
  std::optional<AccountId> account;  ///< Empty for a visit, which is a login that cannot play.
  bool knows_hidden_racks = true;
};

/// The open sessions.
class Sessions {
 public:
  /// Called just before a session is destroyed, so that other components can forget it.
  using OnEnd = std::function<void(const Session&)>;

  Sessions(const ServiceLimits& limits, Outbox& outbox, const LogSink& log, OnEnd on_end)
      : limits_(limits), outbox_(outbox), log_(log), on_end_(std::move(on_end)) {}

  Session& open(netcode::ConnectionId connection, PeerInfo peer, Now now);
  Session* find(netcode::ConnectionId connection);
  std::vector<netcode::ConnectionId> logged_in_with(std::span<const PublicKey> keys) const;

  /// `signature` is that of the action or flag that is refused.
  void refuse(netcode::ConnectionId connection, Refusal refusal, const std::optional<Signature>& signature = {});

  // Each of these destroys the Session, so a reference to it must not be used afterwards.
  void remove(netcode::ConnectionId connection);  ///< For a connection that has closed already.
  void close(netcode::ConnectionId connection);
  void refuse_and_close(netcode::ConnectionId connection, Refusal refusal);
  /// Closes the sessions that have not logged in within the time allowed.
  void close_overdue(Now now);

 private:
  const ServiceLimits& limits_;
  Outbox& outbox_;
  const LogSink& log_;
  OnEnd on_end_;
  std::map<netcode::ConnectionId, Session> sessions_;
  std::deque<std::pair<std::int64_t, netcode::ConnectionId>> login_deadlines_;  ///< Earliest first.
};

}  // namespace cuelock::matchserver
