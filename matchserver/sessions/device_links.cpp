#include "matchserver/sessions/device_links.hpp"

#include <algorithm>
#include <vector>

#include "matchserver/refusals.hpp"

namespace cuelock::matchserver {
namespace {

constexpr int link_code_s = 600;

Refusal illegal_link(std::string reason) {
  return {RefusalCode::illegal_link, std::move(reason)};
}

}  // namespace

std::optional<Refusal> DeviceLinks::issue_code(const Session& session, Now now) {
  const std::optional<AccountId> account = accounts_.owner(session.key);
  if (!account) return illegal_link("This key has no account here.");
  if (accounts_[*account].keys.size() >= Accounts::max_keys) {
    return illegal_link("An account has " + std::to_string(Accounts::max_keys) +
                        " devices at most. Ask the operator to recover it.");
  }
  const std::string code = codes_.issue({*account, false, now.steady_ms + std::int64_t{1000} * link_code_s});
  outbox_.send(session.connection, msg::LinkCode{code, link_code_s});
  return std::nullopt;
}

/// `own` is the account that the device's key belongs to now.
std::optional<Refusal> DeviceLinks::check(const AccountCodes::Grant& grant, const std::optional<AccountId>& own) const {
  if (accounts_[grant.account].status != AccountStatus::active) return unknown_code();
  if (own == grant.account && !grant.recovery) return illegal_link("Enter that code on the other device.");
  // A match's header lists the keys that may play it, so they must not change while it is live. A recovery
  // ends the match instead, or whoever had stolen a key could hold it off for ever.
  if (!grant.recovery && checks_.in_live_match(grant.account)) return still_in_match();
  if (own && own != grant.account && checks_.in_live_match(*own)) return still_in_match();
  if (own && own != grant.account && accounts_[*own].keys.size() == 1 && checks_.has_matches_or_entries(*own)) {
    return illegal_link(
        "This device has an account of its own with matches or entries, which linking would lose. "
        "To link it anyway, move its player.key elsewhere, and start again. "
        "In a browser, choose Your key › Start with a new key.");
  }
  return std::nullopt;
}

std::optional<Refusal> DeviceLinks::redeem(const Session& session, const std::string& code, Now now) {
  const std::optional<AccountCodes::Grant> grant = codes_.find(code, now);
  if (!grant) return unknown_code();
  const std::optional<AccountId> own = accounts_.owner(session.key);
  if (auto refusal = check(*grant, own)) return refusal;

  for (const bool recovery : {false, grant->recovery}) codes_.withdraw(grant->account, recovery);
  std::vector<PublicKey> moved{session.key};
  if (grant->recovery) {
    checks_.end_live_match(grant->account, now);
    moved.insert(moved.end(), accounts_[grant->account].keys.begin(), accounts_[grant->account].keys.end());
    accounts_.drop_keys(grant->account);
  }
  accounts_.add_key(grant->account, session.key);
  log_(event::DeviceLinked{grant->account, grant->recovery});

  outbox_.send(session.connection, msg::Linked{accounts_[grant->account].tag()});
  sessions_.close(session.connection);
  for (const std::optional<AccountId>& account : {own, std::optional(grant->account)}) {
    const std::optional<netcode::ConnectionId> connection = account ? online_.connection_of(*account) : std::nullopt;
    const Session* other = connection ? sessions_.find(*connection) : nullptr;
    if (other != nullptr && std::ranges::count(moved, other->key) > 0) {
      sessions_.refuse_and_close(other->connection,
                                 {RefusalCode::replaced, "This key no longer belongs to that account."});
    }
  }
  return std::nullopt;
}

}  // namespace cuelock::matchserver
