#pragma once

#include <span>
#include <string>

#include "matchserver/admin/command_table.hpp"
#include "matchserver/admin/moderation.hpp"
#include "matchserver/lobby/lobby.hpp"
#include "matchserver/players/codes.hpp"
#include "netcode/transport/operator_socket.hpp"

namespace cuelock::matchserver {

/// Carries out the operator's commands, and writes each to the audit log.
class OperatorCommands {
 public:
  OperatorCommands(Accounts& accounts, AccountCodes& codes, OnlinePlayers& online, RoomRegistry& rooms,
                   const Lobby& lobby, const Tournaments& tournaments, Moderation& moderation, Outbox& outbox,
                   const LogSink& log)
      : accounts_(accounts),
        codes_(codes),
        online_(online),
        rooms_(rooms),
        lobby_(lobby),
        tournaments_(tournaments),
        moderation_(moderation),
        outbox_(outbox),
        log_(log) {}

  /// `line` is a command's name and arguments, separated by tabs. The reply waits until its effects are committed.
  void run(const std::string& line, const netcode::OperatorSocket::Reply& reply, Now now);

 private:
  struct CommandResult;

  CommandResult parse_and_execute(std::span<std::string> words, Now now);
  CommandResult execute(OperatorCommand command, std::span<const std::string> arguments, const AccountId& player,
                        Now now);

  CommandResult status() const;
  CommandResult list_keys(database::Role role) const;
  CommandResult set_role(std::span<const std::string> arguments, bool granted, Now now);
  CommandResult set_draining(bool on);
  CommandResult ban(const AccountId& player, Now now);
  CommandResult unban(const AccountId& player);
  CommandResult anonymise(const AccountId& player, Now now);
  CommandResult recover(const AccountId& player, Now now);
  std::string refund_opponents(const AccountId& player, Now now);

  Accounts& accounts_;
  AccountCodes& codes_;
  OnlinePlayers& online_;
  RoomRegistry& rooms_;
  const Lobby& lobby_;
  const Tournaments& tournaments_;
  Moderation& moderation_;
  Outbox& outbox_;
  const LogSink& log_;
};

}  // namespace cuelock::matchserver
