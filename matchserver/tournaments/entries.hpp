#pragma once

#include <optional>
#include <string>
#include <vector>

#include "matchserver/now.hpp"
#include "matchserver/players/accounts.hpp"
#include "matchserver/ratings/ratings.hpp"
#include "matchserver/service_settings.hpp"

namespace cuelock::matchserver {

/// Applies what organisers and players ask for to a tournament: entries, check-ins, withdrawals, walkovers, its start
/// and its cancellation. It only changes the value that it is given, and saves and sends nothing.
class TournamentEntries {
 public:
  TournamentEntries(const ServiceSettings& settings, const Accounts& accounts, const Ratings& ratings)
      : settings_(settings), accounts_(accounts), ratings_(ratings) {}

  /// The accounts that the names, ids or keys mean.
  Result<std::vector<AccountId>, Refusal> identify(const std::vector<std::string>& players) const;

  /// After a refusal, the tournament may have been changed for some of the players.
  std::optional<Refusal> apply(Tournament& tournament, netcode::Arrangement what, const std::vector<AccountId>& players,
                               bool by_organiser, Now now) const;
  /// Seeds those who have checked in by their ratings, and drops the others.
  std::optional<Refusal> start(Tournament& tournament, Now now) const;

 private:
  std::optional<Refusal> enter(Tournament& tournament, const AccountId& account, bool by_organiser, Now now) const;

  const ServiceSettings& settings_;
  const Accounts& accounts_;
  const Ratings& ratings_;
};

}  // namespace cuelock::matchserver
