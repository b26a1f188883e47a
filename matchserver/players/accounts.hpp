#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "matchserver/now.hpp"
#include "matchserver/outbox.hpp"
#include "matchserver/players/name_register.hpp"

namespace cuelock::matchserver {

/// Every account, with its keys; and the keys that have a role.
class Accounts {
 public:
  static constexpr std::size_t max_keys = 8;
  /// A name that its player gives up is kept from others for this long, and an account may keep so many.
  static constexpr std::int64_t name_kept_ms = 90 * day_ms;
  static constexpr std::size_t max_former_names = 5;

  /// Of stored accounts whose names look alike, all but the oldest are given a distinct one.
  Accounts(database::Database& database, Outbox& outbox, std::int64_t time_ms);

  /// The account that holds the login's key. If there is none, it is made with `new_id`. It takes the login's name, or
  /// a distinct form of it, unless it may not change its name now.
  const database::Account& sign_in(const msg::Login& login, const AccountId& new_id, std::int64_t time_ms);
  const database::Account& operator[](const AccountId& id) const { return accounts_.at(id); }
  bool contains(const AccountId& id) const { return accounts_.contains(id); }
  std::optional<AccountId> owner(const PublicKey& key) const;

  /// By its id, one of its keys, or a name in any letter case that it alone has or has lately had. The error says why
  /// it names no one account.
  Result<AccountId, std::string> identify(const std::string& text) const;
  const NameRegister& names() const { return names_; }

  /// Takes the key from any other account, which is anonymised if that leaves it with none.
  void add_key(const AccountId& id, const PublicKey& key);
  void drop_keys(const AccountId& id);
  /// Anonymising also drops the names, and the keys unless the account is banned.
  void set_status(const AccountId& id, AccountStatus status);
  /// `listener` is called after each change of an account's status.
  void on_status_change(std::function<void(const AccountId&)> listener) { status_listener_ = std::move(listener); }
  /// Makes a closed account for a key that has none, so that it can never log in.
  void bar_key(const PublicKey& key, const AccountId& new_id, std::int64_t time_ms);
  void mark_as_bot(const AccountId& id);

  /// Gives a name that the player cannot change, or with none lets them choose again. Returns the account's name.
  const std::string& fix_name(const AccountId& id, const std::optional<std::string>& name, std::int64_t time_ms);
  void set_muted(const AccountId& id, bool muted);
  /// Empty once it has been sent.
  void set_warning(const AccountId& id, const std::string& warning);

  /// Frees the former names whose time is up.
  void expire(std::int64_t time_ms);

  const std::set<PublicKey>& holders(database::Role role) const { return roles_[static_cast<std::size_t>(role)]; }
  bool has(database::Role role, const PublicKey& key) const { return holders(role).contains(key); }
  void set_role(const database::RoleChange& change);

 private:
  void hold_stored_names(std::int64_t time_ms);
  void rename(database::Account& account, const std::string& name, std::int64_t time_ms);

  Outbox& outbox_;
  std::array<std::set<PublicKey>, database::role_names.size()> roles_;
  std::map<AccountId, database::Account> accounts_;
  std::map<PublicKey, AccountId> by_key_;
  NameRegister names_;
  std::multimap<std::int64_t, AccountId> name_expiries_;
  std::function<void(const AccountId&)> status_listener_;
};

}  // namespace cuelock::matchserver
