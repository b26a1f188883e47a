#pragma once

#include <optional>
#include <string>

#include "matchserver/players/online_players.hpp"
#include "matchserver/random_source.hpp"
#include "matchserver/sessions/sessions.hpp"

namespace cuelock::matchserver {

/// Greets new sessions, checks their logins, and makes accounts for new keys.
class Logins {
 public:
  Logins(const ServiceSettings& settings, const PublicKey& server_key, Sessions& sessions, Accounts& accounts,
         OnlinePlayers& online, Outbox& outbox, const RandomSource& random);

  /// Sends `hello`, with the nonce that the session's login must sign.
  void greet(Session& session);
  /// On success the session has its key and, unless it is a visit, its account. That account's older session is closed.
  std::optional<Refusal> log_in(Session& session, const msg::Login& login, Now now);

  void expire(Now now) { new_accounts_.expire(now); }

 private:
  std::optional<Refusal> check(const Session& session, const msg::Login& login, Now now);

  PublicKey server_key_;
  Sessions& sessions_;
  Accounts& accounts_;
  OnlinePlayers& online_;
  Outbox& outbox_;
  const RandomSource& random_;
  NewAccountRate new_accounts_;
  std::string hello_;  ///< Encoded once, with a nonce of zeros.
};

}  // namespace cuelock::matchserver
