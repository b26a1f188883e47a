#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "matchserver/players/codes.hpp"
#include "matchserver/players/online_players.hpp"
#include "matchserver/sessions/sessions.hpp"

namespace cuelock::matchserver {

/// Adds a device's key to an account, by a code from one of the account's other devices or from the operator.
class DeviceLinks {
 public:
  /// What linking needs of matches and tournaments.
  struct AccountChecks {
    std::function<bool(const AccountId&)> in_live_match;
    std::function<bool(const AccountId&)> has_matches_or_entries;
    /// Ends the live match of an account that is being recovered, if it has one.
    std::function<void(const AccountId&, Now)> end_live_match;
  };

  DeviceLinks(Accounts& accounts, AccountCodes& codes, Sessions& sessions, const OnlinePlayers& online, Outbox& outbox,
              const LogSink& log, AccountChecks checks)
      : accounts_(accounts),
        codes_(codes),
        sessions_(sessions),
        online_(online),
        outbox_(outbox),
        log_(log),
        checks_(std::move(checks)) {}

  /// Sends the session a code for its account.
  std::optional<Refusal> issue_code(const Session& session, Now now);
  /// On success it closes the session, whose client then logs in to its new account.
  std::optional<Refusal> redeem(const Session& session, const std::string& code, Now now);

 private:
  std::optional<Refusal> check(const AccountCodes::Grant& grant, const std::optional<AccountId>& own) const;

  Accounts& accounts_;
  AccountCodes& codes_;
  Sessions& sessions_;
  const OnlinePlayers& online_;
  Outbox& outbox_;
  const LogSink& log_;
  AccountChecks checks_;
};

}  // namespace cuelock::matchserver
