#pragma once

#include <map>
#include <set>
#include <string>

#include "matchserver/outbox.hpp"

namespace cuelock::matchserver {

/// Every account, with its keys; and the keys that have a role.
class Accounts {
 public:
  static constexpr std::size_t max_keys = 8;

  Accounts(database::Database& database, Outbox& outbox);

  /// The account that holds the login's key, under the login's name. If there is none, it is made with `new_id`.
  const database::Account& sign_in(const msg::Login& login, const AccountId& new_id, std::int64_t time_ms);
  const database::Account& operator[](const AccountId& id) const { return accounts_.at(id); }
  bool contains(const AccountId& id) const { return accounts_.contains(id); }
  std::optional<AccountId> owner(const PublicKey& key) const;

  /// By its id, one of its keys, or a name that no other has in any letter case. The error says why it names no one
  /// account.
  Result<AccountId, std::string> identify(const std::string& text) const;

  /// Takes the key from any other account, which is anonymised if that leaves it with none.
  void add_key(const AccountId& id, const PublicKey& key);
  void drop_keys(const AccountId& id);
  /// Anonymising also drops the name and the keys.
  void set_status(const AccountId& id, AccountStatus status);

  const std::set<PublicKey>& holders(database::Role role) const { return roles_[static_cast<std::size_t>(role)]; }
  bool has(database::Role role, const PublicKey& key) const { return holders(role).contains(key); }
  void set_role(const database::RoleChange& change);

 private:
  void index_name(const database::Account& account, bool present);

  Outbox& outbox_;
  std::array<std::set<PublicKey>, database::role_names.size()> roles_;
  std::map<AccountId, database::Account> accounts_;
  std::map<PublicKey, AccountId> by_key_;
  std::set<std::pair<std::string, AccountId>> by_name_;  ///< Each name is case-folded.
};

}  // namespace cuelock::matchserver
