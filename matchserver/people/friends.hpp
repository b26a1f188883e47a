#pragma once

#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "matchserver/people/directory.hpp"

namespace cuelock::matchserver {

/// Who has asked whom to be a friend. Two players are friends while each has asked the other.
class Friends {
 public:
  static constexpr std::size_t max_friends = 200;  ///< With those who have yet to answer.
  static constexpr std::size_t max_asking = 100;   ///< Requests that wait for one player's answer.

  Friends(database::Database& database, Outbox& outbox, const Accounts& accounts, const BlockList& blocks,
          OnlinePlayers& online, const PlayerDirectory& directory);

  std::optional<Refusal> befriend(const AccountId& account, const msg::Befriend& request);
  /// Ends a friendship, or a request in either direction.
  void part(const AccountId& first, const AccountId& second);
  /// An account that is anonymised loses its friends. One that is banned is hidden from them meanwhile.
  void status_changed(const AccountId& account);

  void send_list(const AccountId& account);
  /// Tells the player's friends what they are doing now.
  void announce(const AccountId& account);

 private:
  using Pairs = std::set<std::pair<AccountId, AccountId>>;

  static std::vector<AccountId> paired_with(const Pairs& pairs, const AccountId& account);
  bool wants(const AccountId& account, const AccountId& other) const { return wants_.contains({account, other}); }
  std::vector<AccountId> asking(const AccountId& account) const;
  /// False if it was so already.
  bool change(const database::FriendChange& change);
  netcode::Person as_friend(const AccountId& account) const;

  Outbox& outbox_;
  const Accounts& accounts_;
  const BlockList& blocks_;
  OnlinePlayers& online_;
  const PlayerDirectory& directory_;
  Pairs wants_;
  Pairs wanted_by_;  ///< The same pairs, turned round.
};

}  // namespace cuelock::matchserver
