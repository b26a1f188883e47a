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
  /// Keeps the end of a drain, or that there is none, through a crash.
  using SaveDrain = std::function<void(std::optional<std::int64_t> ends_ms)>;

  OperatorCommands(Accounts& accounts, AccountCodes& codes, OnlinePlayers& online, RoomRegistry& rooms,
                   const Lobby& lobby, const Tournaments& tournaments, Moderation& moderation, Outbox& outbox,
                   const LogSink& log, const SaveDrain& save_drain)
      : accounts_(accounts),
        codes_(codes),
        online_(online),
        rooms_(rooms),
        lobby_(lobby),
        tournaments_(tournaments),
        moderation_(moderation),
        outbox_(outbox),
        log_(log),
        save_drain_(save_drain) {}

  /// `line` is a command's name and arguments, separated by tabs. The reply waits until its effects are committed.
  void run(const std::string& line, const netcode::OperatorSocket::Reply& reply, Now now);
  std::optional<Refusal> run_as_moderator(const Session& session, const msg::Moderate& request, Now now);

 private:
  struct CommandResult;

  CommandResult run_and_audit(std::vector<std::string> words, const std::optional<PublicKey>& moderator, Now now);
  CommandResult parse_and_execute(std::span<std::string> words, const std::optional<PublicKey>& moderator, Now now);
  CommandResult execute(OperatorCommand command, std::span<const std::string> arguments, const AccountId& player,
                        Now now);

  CommandResult status() const;
  CommandResult list_keys(database::Role role) const;
  CommandResult set_role(std::span<const std::string> arguments, bool granted, Now now);
  CommandResult drain(std::span<const std::string> arguments, Now now);
  CommandResult undrain();
  CommandResult ban(const AccountId& player, Now now);
  CommandResult unban(const AccountId& player, Now now);
  CommandResult rename(const AccountId& player, std::span<const std::string> name, Now now);
  CommandResult redact(std::span<const std::string> arguments);
  CommandResult anonymise(const AccountId& player, Now now);
  CommandResult recover(const AccountId& player, Now now);

  Accounts& accounts_;
  AccountCodes& codes_;
  OnlinePlayers& online_;
  RoomRegistry& rooms_;
  const Lobby& lobby_;
  const Tournaments& tournaments_;
  Moderation& moderation_;
  Outbox& outbox_;
  const LogSink& log_;
  const SaveDrain& save_drain_;
};

}  // namespace cuelock::matchserver
