#include "matchserver/players/accounts.hpp"

#include <algorithm>

#include "database/players.hpp"
#include "os/unicode.hpp"
#include "sim/formats/quoted_name.hpp"

namespace cuelock::matchserver {

Accounts::Accounts(database::Database& database, Outbox& outbox, std::int64_t time_ms) : outbox_(outbox) {
  for (const database::Account& account : database::read_accounts(database)) {
    accounts_[account.id] = account;
    for (const PublicKey& key : account.keys) by_key_[key] = account.id;
  }
  hold_stored_names(time_ms);
  for (const database::RoleChange& held : database::read_roles(database))
    roles_[static_cast<std::size_t>(held.role)].insert(held.key);
}

void Accounts::hold_stored_names(std::int64_t time_ms) {
  std::vector<database::Account*> oldest_first;
  for (auto& [id, account] : accounts_) {
    if (account.status != AccountStatus::anonymised) oldest_first.push_back(&account);
  }
  std::ranges::stable_sort(oldest_first, {}, &database::Account::created_ms);
  std::vector<database::Account*> twins;
  for (database::Account* account : oldest_first) {
    if (names_.distinct(account->name, account->id) != account->name) twins.push_back(account);
    names_.hold(account->name, account->id);
  }
  for (const database::Account* account : oldest_first) {
    for (const database::FormerName& former : account->former_names) {
      names_.hold(former.name, account->id);
      name_expiries_.emplace(former.until_ms, account->id);
    }
  }
  for (database::Account* twin : twins) rename(*twin, names_.distinct(twin->name, twin->id), time_ms);
}

/// The old name stays held, as a former one.
void Accounts::rename(database::Account& account, const std::string& name, std::int64_t time_ms) {
  const auto is_it = [&](const database::FormerName& former) { return former.name == name; };
  if (name != account.name) {
    if (std::erase_if(account.former_names, is_it) == 0) names_.hold(name, account.id);
    account.former_names.push_back({std::exchange(account.name, name), time_ms + name_kept_ms});
    name_expiries_.emplace(time_ms + name_kept_ms, account.id);
  }
  outbox_.write(account);
}

void Accounts::expire(std::int64_t time_ms) {
  while (!name_expiries_.empty() && name_expiries_.begin()->first <= time_ms) {
    database::Account& account = accounts_.at(name_expiries_.extract(name_expiries_.begin()).mapped());
    const auto freed = std::erase_if(account.former_names, [&](const database::FormerName& former) {
      if (former.until_ms <= time_ms) names_.release(former.name, account.id);
      return former.until_ms <= time_ms;
    });
    if (freed > 0) outbox_.write(account);
  }
}

std::optional<AccountId> Accounts::owner(const PublicKey& key) const {
  const auto known = by_key_.find(key);
  return known == by_key_.end() ? std::nullopt : std::optional(known->second);
}

Result<AccountId, std::string> Accounts::identify(const std::string& text) const {
  const std::string wanted = os::case_folded(text);
  if (AccountId id{}; read_hex(wanted, id) && contains(id)) return id;
  if (PublicKey key{}; read_hex(wanted, key)) {
    if (const std::optional<AccountId> id = owner(key)) return *id;
  }
  const std::set<AccountId> named = names_.holders(text);
  if (named.size() == 1) return *named.begin();
  if (named.empty()) return "no player has the name, account or key " + quoted_name(text);
  constexpr std::size_t enough_bytes = 400;
  std::string ids;
  for (const AccountId& id : named) {
    if (ids.size() < enough_bytes) ids += (ids.empty() ? "" : ", ") + hex(id) + " (now " + accounts_.at(id).name + ")";
  }
  return "several players have lately been called " + quoted_name(text) + ", so give the account, such as " + ids;
}

void Accounts::set_role(const database::RoleChange& change) {
  std::set<PublicKey>& keys = roles_[static_cast<std::size_t>(change.role)];
  keys.erase(change.key);
  if (change.granted) keys.insert(change.key);
  outbox_.write(change);
}

const database::Account& Accounts::sign_in(const msg::Login& login, const AccountId& new_id, std::int64_t time_ms) {
  const auto [known, is_new] = by_key_.try_emplace(login.key, new_id);
  database::Account& account = accounts_[known->second];
  if (is_new) {
    account = {new_id, names_.distinct(login.name, new_id), login.bot, time_ms, {login.key}};
    names_.hold(account.name, new_id);
    outbox_.write(account);
    return account;
  }
  if (login.bot) mark_as_bot(account.id);
  if (login.name == account.name || account.name_fixed || account.muted) return account;
  const std::string name = names_.distinct(login.name, account.id);
  const bool had_it = std::ranges::count(account.former_names, name, &database::FormerName::name) > 0;
  if (name != account.name && (had_it || account.former_names.size() < max_former_names))
    rename(account, name, time_ms);
  return account;
}

void Accounts::mark_as_bot(const AccountId& id) {
  database::Account& account = accounts_.at(id);
  if (!std::exchange(account.bot, true)) outbox_.write(account);
}

const std::string& Accounts::fix_name(const AccountId& id, const std::optional<std::string>& name,
                                      std::int64_t time_ms) {
  database::Account& account = accounts_.at(id);
  account.name_fixed = name.has_value();
  rename(account, name && name != account.name ? names_.distinct(*name, id) : account.name, time_ms);
  return account.name;
}

void Accounts::set_muted(const AccountId& id, bool muted) {
  accounts_.at(id).muted = muted;
  outbox_.write(accounts_.at(id));
}

void Accounts::set_warning(const AccountId& id, const std::string& warning) {
  accounts_.at(id).warning = warning;
  outbox_.write(accounts_.at(id));
}

void Accounts::bar_key(const PublicKey& key, const AccountId& new_id, std::int64_t time_ms) {
  by_key_[key] = new_id;
  outbox_.write(
      accounts_[new_id] = {new_id, NameRegister::anonymous, false, time_ms, {key}, AccountStatus::anonymised});
}

void Accounts::add_key(const AccountId& id, const PublicKey& key) {
  if (const std::optional<AccountId> last = owner(key)) {
    database::Account& left = accounts_.at(*last);
    std::erase(left.keys, key);
    set_status(left.id, left.keys.empty() && left.id != id ? AccountStatus::anonymised : left.status);
  }
  accounts_.at(id).keys.push_back(key);
  by_key_[key] = id;
  outbox_.write(accounts_.at(id));
}

void Accounts::drop_keys(const AccountId& id) {
  database::Account& account = accounts_.at(id);
  for (const PublicKey& key : std::exchange(account.keys, {})) by_key_.erase(key);
  outbox_.write(account);
}

void Accounts::set_status(const AccountId& id, AccountStatus status) {
  database::Account& account = accounts_.at(id);
  const AccountStatus before = std::exchange(account.status, status);
  if (status != before && status_listener_) status_listener_(id);
  if (status != AccountStatus::anonymised) return outbox_.write(account);
  names_.release(std::exchange(account.name, NameRegister::anonymous), id);
  for (const database::FormerName& former : std::exchange(account.former_names, {})) names_.release(former.name, id);
  account.warning.clear();
  if (before == AccountStatus::banned) return outbox_.write(account);
  drop_keys(id);
}

}  // namespace cuelock::matchserver
