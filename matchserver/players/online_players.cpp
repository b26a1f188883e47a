#include "matchserver/players/online_players.hpp"

#include <utility>
#include <vector>

namespace cuelock::matchserver {

void OnlinePlayers::add(const AccountId& account, netcode::ConnectionId connection, InputKind input,
                        ClientAbilities abilities) {
  players_[account] = {.connection = connection, .abilities = abilities};
  set_input(account, input);
}

std::optional<netcode::ConnectionId> OnlinePlayers::connection_of(const AccountId& account) const {
  const auto online = players_.find(account);
  return online == players_.end() ? std::nullopt : std::optional(online->second.connection);
}

std::vector<AccountId> OnlinePlayers::others_after(const AccountId& account, std::size_t count) const {
  std::vector<AccountId> others;
  auto at = players_.upper_bound(account);
  for (std::size_t seen = 0; seen < players_.size() && others.size() < count; ++seen, ++at) {
    if (at == players_.end()) at = players_.begin();
    if (at->first != account) others.push_back(at->first);
  }
  return others;
}

bool OnlinePlayers::shows_people(const AccountId& account) const {
  const auto online = players_.find(account);
  return online != players_.end() && online->second.abilities.people;
}

void OnlinePlayers::set_input(const AccountId& account, InputKind input) {
  if (input == InputKind::bot) accounts_.mark_as_bot(account);
  players_.at(account).input = accounts_[account].bot ? InputKind::bot : input;
}

void OnlinePlayers::send(const AccountId& account, const netcode::ServerMessage& message) {
  if (const std::optional<netcode::ConnectionId> connection = connection_of(account))
    outbox_.send(*connection, message);
}

void OnlinePlayers::broadcast(const netcode::ServerMessage& message) {
  std::vector<netcode::ConnectionId> everyone;
  everyone.reserve(players_.size());
  for (const auto& [account, online] : players_) everyone.push_back(online.connection);
  outbox_.send(std::move(everyone), message);
}

}  // namespace cuelock::matchserver
