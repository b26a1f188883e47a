#include "matchserver/people/friends.hpp"

#include <string>

#include "database/players.hpp"

namespace cuelock::matchserver {

Friends::Friends(database::Database& database, Outbox& outbox, const Accounts& accounts, const BlockList& blocks,
                 OnlinePlayers& online, const PlayerDirectory& directory)
    : outbox_(outbox), accounts_(accounts), blocks_(blocks), online_(online), directory_(directory) {
  for (const database::FriendChange& stored : database::read_friends(database)) {
    if (!accounts.contains(stored.account) || !accounts.contains(stored.other)) continue;
    wants_.emplace(stored.account, stored.other);
    wanted_by_.emplace(stored.other, stored.account);
  }
}

std::vector<AccountId> Friends::paired_with(const Pairs& pairs, const AccountId& account) {
  std::vector<AccountId> others;
  for (auto at = pairs.lower_bound({account, {}}); at != pairs.end() && at->first == account; ++at)
    others.push_back(at->second);
  return others;
}

std::vector<AccountId> Friends::asking(const AccountId& account) const {
  std::vector<AccountId> others = paired_with(wanted_by_, account);
  std::erase_if(others, [&](const AccountId& other) {
    return wants(account, other) || accounts_[other].status != AccountStatus::active;
  });
  return others;
}

bool Friends::change(const database::FriendChange& change) {
  if (wants(change.account, change.other) == change.wanted) return false;
  if (change.wanted) {
    wants_.emplace(change.account, change.other);
    wanted_by_.emplace(change.other, change.account);
  } else {
    wants_.erase({change.account, change.other});
    wanted_by_.erase({change.other, change.account});
  }
  outbox_.write(change);
  return true;
}

std::optional<Refusal> Friends::befriend(const AccountId& account, const msg::Befriend& request) {
  const AccountId& other = request.account;
  if (other == account || !accounts_.contains(other))
    return Refusal{RefusalCode::unknown_player, "There is no such player to be friends with."};
  if (!request.want) {
    part(account, other);
    return std::nullopt;
  }
  if (wants(account, other)) return std::nullopt;
  // A player who has been blocked is not told so.
  if (accounts_[other].status != AccountStatus::active || blocks_.either_blocks(account, other) ||
      (!wants(other, account) && asking(other).size() >= max_asking)) {
    return Refusal{RefusalCode::unavailable, "That player cannot be asked now."};
  }
  if (paired_with(wants_, account).size() >= max_friends) {
    return Refusal{RefusalCode::full, "A player may have " + std::to_string(max_friends) +
                                          " friends at most, with those who have yet to answer."};
  }
  change({account, other, true});
  send_list(account);
  send_list(other);
  return std::nullopt;
}

void Friends::part(const AccountId& first, const AccountId& second) {
  const bool first_wanted = change({first, second, false});
  if (!change({second, first, false}) && !first_wanted) return;
  send_list(first);
  send_list(second);
}

void Friends::status_changed(const AccountId& account) {
  for (const Pairs* pairs : {&wants_, &wanted_by_}) {
    for (const AccountId& other : paired_with(*pairs, account))
      accounts_[account].status == AccountStatus::anonymised ? part(account, other) : send_list(other);
  }
}

/// Friends are not told of each change in the queue, so a place in it does not show.
netcode::Person Friends::as_friend(const AccountId& account) const {
  const netcode::Person person = directory_.person(account);
  return person.activity == netcode::Activity::waiting ? netcode::Person{person.player, netcode::Activity::free}
                                                       : person;
}

void Friends::send_list(const AccountId& account) {
  if (!online_.shows_people(account)) return;
  msg::FriendList list;
  for (const AccountId& other : paired_with(wants_, account)) {
    if (accounts_[other].status != AccountStatus::active) continue;
    wants(other, account) ? list.friends.push_back(as_friend(other)) : list.asked.push_back(accounts_[other].tag());
  }
  for (const AccountId& other : asking(account)) list.asking.push_back(accounts_[other].tag());
  online_.send(account, list);
}

void Friends::announce(const AccountId& account) {
  std::vector<netcode::ConnectionId> listeners;
  for (const AccountId& other : paired_with(wants_, account)) {
    const std::optional<netcode::ConnectionId> connection = online_.connection_of(other);
    if (connection && wants(other, account) && online_.shows_people(other)) listeners.push_back(*connection);
  }
  if (!listeners.empty()) outbox_.send(std::move(listeners), msg::FriendNews{as_friend(account)});
}

}  // namespace cuelock::matchserver
