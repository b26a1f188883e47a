#include "matchserver/players/accounts.hpp"

#include "database/players.hpp"
#include "os/unicode.hpp"
#include "sim/formats/json_reader.hpp"

namespace cuelock::matchserver {

Accounts::Accounts(database::Database& database, Outbox& outbox) : outbox_(outbox) {
  for (const database::Account& account : database::read_accounts(database)) {
    accounts_[account.id] = account;
    index_name(account, true);
    for (const PublicKey& key : account.keys) by_key_[key] = account.id;
  }
  for (const database::RoleChange& held : database::read_roles(database))
    roles_[static_cast<std::size_t>(held.role)].insert(held.key);
}

void Accounts::index_name(const database::Account& account, bool present) {
  by_name_.erase({os::case_folded(account.name), account.id});
  if (present && account.status != AccountStatus::anonymised)
    by_name_.emplace(os::case_folded(account.name), account.id);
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
  std::vector<AccountId> named;
  for (auto at = by_name_.lower_bound({wanted, {}}); at != by_name_.end() && at->first == wanted && named.size() < 5;
       ++at) {
    named.push_back(at->second);
  }
  if (named.size() == 1) return named.front();
  if (named.empty()) return "no player has the name, account or key " + in_quotes(text);
  std::string ids;
  for (const AccountId& id : named) ids += (ids.empty() ? "" : ", ") + hex(id);
  return "several players are called " + in_quotes(text) + ", so give the account, such as " + ids;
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
  if (is_new) account = {.id = new_id, .created_ms = time_ms, .keys = {login.key}};
  // An account that has played as a bot stays marked as one.
  if (account.name != login.name || (login.bot && !account.bot)) {
    index_name(account, false);
    account.name = login.name;
    account.bot = account.bot || login.bot;
    index_name(account, true);
    outbox_.write(account);
  }
  return account;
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
  account.status = status;
  if (status != AccountStatus::anonymised) return outbox_.write(account);
  index_name(account, false);
  account.name = "Anonymous";
  drop_keys(id);
}

}  // namespace cuelock::matchserver
