// The part of the service that is about players and tournaments: invitations, blocks, devices, ladders and entries.
#include "matchserver/directory.hpp"
#include "matchserver/refusals.hpp"
#include "matchserver/service.hpp"

namespace cuelock::matchserver {
namespace {

constexpr int link_code_s = 600;

Refusal in_match() {
  return {RefusalCode::in_match, "That must wait until the match is over."};
}

Refusal unlinkable(std::string reason) {
  return {RefusalCode::illegal_link, std::move(reason)};
}

}  // namespace

Service::Answer Service::on(Visitor& visitor, const AccountId& account, const msg::Invite& invite, Now now) {
  charge(visitor, heavy_cost - 1);
  return floor_.is_free(account) ? lobby_.invite(account, invite, now) : in_match();
}

Service::Answer Service::on(Visitor& visitor, const AccountId& account, const msg::Join& join, Now now) {
  charge(visitor, heavy_cost - 1);
  return floor_.is_free(account) ? lobby_.join(account, join, now) : in_match();
}

void Service::tell_blocks(const AccountId& account) {
  msg::Blocked blocked;
  for (const AccountId& other : conduct_.blocked_by(account)) blocked.players.push_back(accounts_[other].tag());
  floor_.tell(account, blocked);
}

Service::Answer Service::on(Visitor& visitor, const AccountId& account, const msg::Block& block, Now /*now*/) {
  charge(visitor, archive_cost - 1);
  if (block.account == account || !accounts_.contains(block.account)) {
    return Refusal{RefusalCode::unknown_player, "There is no such player to block."};
  }
  if (!conduct_.block({account, block.account, block.blocked})) {
    return Refusal{RefusalCode::full, "A player may block " + std::to_string(Conduct::max_blocks) + " others at most."};
  }
  if (block.blocked) lobby_.part(account, block.account);
  tell_blocks(account);
  return std::nullopt;
}

Service::Answer Service::on(Visitor& visitor, const msg::LinkDevice& link, Now now) {
  charge(visitor, heavy_cost - 1);
  if (link.code) return redeem(visitor, *link.code, now);
  const std::optional<AccountId> account = accounts_.owner(visitor.key);
  if (!account) return unlinkable("This key has no account here.");
  if (accounts_[*account].keys.size() >= Accounts::max_keys) {
    return unlinkable("An account has " + std::to_string(Accounts::max_keys) +
                      " devices at most. Ask the operator to recover it.");
  }
  const std::string code =
      codes_.issue({*account, false, now.steady_ms + std::int64_t{1000} * link_code_s}, surroundings_);
  outbox_.send(visitor.connection, msg::LinkCode{code, link_code_s});
  return std::nullopt;
}

Service::Answer Service::redeem(Visitor& visitor, const std::string& code, Now now) {
  const std::optional<AccountCodes::Grant> grant = codes_.find(code, now);
  if (!grant || accounts_[grant->account].status != AccountStatus::active) return unknown_code();
  const std::optional<AccountId> own = accounts_.owner(visitor.key);
  if (own == grant->account && !grant->recovery) return unlinkable("Enter that code on the other device.");
  // A match's header lists the keys that may play it.
  if (floor_.live_room(grant->account) != nullptr || (own && floor_.live_room(*own) != nullptr)) return in_match();
  if (own && own != grant->account && accounts_[*own].keys.size() == 1 &&
      (director_.has_entered(*own) || !database::matches_of(database_, *own, false, 0, 1).empty())) {
    return unlinkable(
        "This device has an account of its own with matches or entries, which linking would lose. "
        "To link it anyway, move its player.key elsewhere, and start again.");
  }
  for (const bool recovery : {false, grant->recovery}) codes_.withdraw(grant->account, recovery);
  std::vector<PublicKey> moved{visitor.key};
  if (grant->recovery) {
    moved.insert(moved.end(), accounts_[grant->account].keys.begin(), accounts_[grant->account].keys.end());
    accounts_.drop_keys(grant->account);
  }
  accounts_.add_key(grant->account, visitor.key);
  surroundings_.log({grant->recovery ? "recovered" : "linked", {{"account", hex(grant->account)}}});

  const netcode::ConnectionId connection = visitor.connection;
  outbox_.send(connection, msg::Linked{accounts_[grant->account].tag()});
  outbox_.close(connection);
  closed(connection);
  for (const std::optional<AccountId>& account : {own, std::optional(grant->account)}) {
    const std::optional<netcode::ConnectionId> other = account ? floor_.connection_of(*account) : std::nullopt;
    if (other && std::ranges::count(moved, visitors_.at(*other).key) > 0) {
      dismiss(*other, {RefusalCode::replaced, "This key no longer belongs to that account."});
    }
  }
  return std::nullopt;
}

Service::Answer Service::on(Visitor& visitor, const msg::Look& look, Now now) {
  answer_from_archive(visitor, [look, now, viewer = accounts_.owner(visitor.key)](database::Database& database) {
    const auto found = look_up(database, look, viewer, now.unix_ms);
    return std::vector{found ? netcode::ServerMessage(*found) : msg::Refused{found.error()}};
  });
  return std::nullopt;
}

Service::Answer Service::on(Visitor& visitor, const msg::Arrange& arrange, Now now) {
  const auto done = director_.arrange(visitor.key, accounts_.owner(visitor.key), arrange, now);
  return done ? on(visitor, msg::Look{.topic = netcode::Topic::tournament, .tournament = *done}, now) : done.error();
}

}  // namespace cuelock::matchserver
