#pragma once

#include <map>
#include <optional>
#include <vector>

#include "matchserver/players/accounts.hpp"

namespace cuelock::matchserver {

/// What a player's program has said that it can do.
struct ClientAbilities {
  bool hidden_rack = true;
  bool ready_check = false;
  bool people = false;
};

/// The players who are logged in, with the connection and the kind of input of each.
class OnlinePlayers {
 public:
  OnlinePlayers(Accounts& accounts, Outbox& outbox) : accounts_(accounts), outbox_(outbox) {}

  void add(const AccountId& account, netcode::ConnectionId connection, InputKind input, ClientAbilities abilities = {});
  void remove(const AccountId& account) { players_.erase(account); }
  std::optional<netcode::ConnectionId> connection_of(const AccountId& account) const;
  std::int64_t size() const { return std::ssize(players_); }
  /// Up to `count` others. Each player is given a different stretch of them, so that everyone is seen by someone.
  std::vector<AccountId> others_after(const AccountId& account, std::size_t count) const;
  /// Whether the player is online, with a program that shows friends, chat and a host's own table.
  bool shows_people(const AccountId& account) const;

  /// Sets the input that the player's next matches will record. An account is a bot for good once it has said so.
  void set_input(const AccountId& account, InputKind input);
  InputKind input_of(const AccountId& account) const { return players_.at(account).input; }
  ClientAbilities abilities_of(const AccountId& account) const { return players_.at(account).abilities; }

  /// Does nothing if the player is not online.
  void send(const AccountId& account, const netcode::ServerMessage& message);
  void broadcast(const netcode::ServerMessage& message);

 private:
  struct Online {
    netcode::ConnectionId connection = 0;
    InputKind input = InputKind::desktop;
    ClientAbilities abilities;
  };

  Accounts& accounts_;
  Outbox& outbox_;
  std::map<AccountId, Online> players_;
};

}  // namespace cuelock::matchserver
