#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

// The operator's commands. `cuelock admin` takes its help and its checks from this table, and so does the server.
// To add one, add its enumerator and its row here, and its case in OperatorCommands::execute.
namespace cuelock::matchserver {

enum class OperatorCommand {
  status,
  grant,
  revoke,
  referees,
  organisers,
  moderators,
  ban,
  unban,
  warn,
  mute,
  unmute,
  rename,
  redact,
  anonymise,
  recover,
  drain,
  undrain,
  backup,
  restore,
  audit,
};

enum class FirstArgument { other, key, player };

struct CommandSpec {
  OperatorCommand command;
  std::string_view name;
  std::string_view arguments;  ///< As the help shows them: a word for each, in brackets if it is optional.
  FirstArgument first_argument;
  std::string_view help;
  bool for_moderators = false;  ///< They give it over the network, with `cuelock moderate`.

  constexpr bool accepts(std::size_t argument_count) const {
    const auto most = static_cast<std::size_t>(arguments.empty() ? 0 : 1 + std::ranges::count(arguments, ' '));
    const auto optional = static_cast<std::size_t>(std::ranges::count(arguments, '['));
    return argument_count <= most && argument_count + optional >= most;
  }
};

inline constexpr auto operator_commands = [] {
  using enum OperatorCommand;
  using enum FirstArgument;
  return std::to_array<CommandSpec>({
      {status, "status", "", other, "Count the live matches and the players"},
      {grant, "grant", "KEY [ROLE]", key, "Make a key a referee (the default), an organiser or a moderator"},
      {revoke, "revoke", "KEY [ROLE]", key, "Take the role away"},
      {referees, "referees", "", other, "List their keys"},
      {organisers, "organisers", "", other, "List their keys"},
      {moderators, "moderators", "", other, "List their keys"},
      {ban, "ban", "PLAYER REASON", player, "Shut an account out, and take its matches out of its opponents' ratings"},
      {unban, "unban", "PLAYER", player, "Let it in again, and count those matches again"},
      {warn, "warn", "PLAYER WORDS", player, "Send a player a warning, now or at their next login", true},
      {mute, "mute", "PLAYER REASON", player, "Keep a player's words from other players", true},
      {unmute, "unmute", "PLAYER", player, "End that", true},
      {rename, "rename", "PLAYER [NAME]", player, "Give a name that the player cannot change; or let them choose again",
       true},
      {redact, "redact", "MATCH ACTION [SEAT]", other, "Remove the words of the flags on an action for good", true},
      {anonymise, "anonymise", "PLAYER", player, "Remove an account's name and keys for good"},
      {recover, "recover", "PLAYER", player, "Print a one-time code for a player who has lost their key"},
      {drain, "drain", "[MINUTES]", other, "Start no more matches, and stop when the last has ended, or in 60 minutes"},
      {undrain, "undrain", "", other, "Call that off"},
      {backup, "backup", "FOLDER", other, "Copy the database and the keys to a new folder, and check the copy"},
      {restore, "restore", "FOLDER", other, "Put a backup in place while the server is stopped"},
      {audit, "audit", "", other, "Print every command that has been given"},
  });
}();

/// Null if there is no command of that name.
constexpr const CommandSpec* find_command(std::string_view name) {
  const auto* found = std::ranges::find(operator_commands, name, &CommandSpec::name);
  return found == operator_commands.end() ? nullptr : found;
}

}  // namespace cuelock::matchserver
