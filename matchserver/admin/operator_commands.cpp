#include "matchserver/admin/operator_commands.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <sstream>
#include <vector>

#include "matchserver/refusals.hpp"
#include "sim/formats/plain_text.hpp"

namespace cuelock::matchserver {
namespace {

constexpr const char* no_such_command = "there is no such command: see `cuelock admin --help`";

}  // namespace

struct OperatorCommands::CommandResult {
  bool done = false;
  std::string outcome;              ///< For the operator and the logs.
  std::string unlogged;             ///< Follows the outcome, for the operator alone.
  std::optional<AccountId> banned;  ///< Whose opponents are to be refunded.
};

void OperatorCommands::run(const std::string& line, const netcode::OperatorSocket::Reply& reply, Now now) {
  std::vector<std::string> words;
  std::istringstream text(line);
  for (std::string word; std::getline(text, word, '\t');) words.push_back(word);
  if (words.empty() ||
      std::ranges::any_of(words, [](const std::string& word) { return reason_fault(word).has_value(); })) {
    return reply({false, "a command is up to 500 characters of plain text"});
  }
  const CommandResult result = parse_and_execute(words, now);

  std::string command;
  for (const std::string& word : words) command += (command.empty() ? "" : " ") + word;
  outbox_.write(database::AuditLine{now.unix_ms, command, result.done, result.outcome});
  log_(event::CommandRun{command, result.outcome});
  // Refunds are worked out from the database, so they wait until it has every result. The reply then waits for them.
  outbox_.then([=, this](netcode::Wire&) {
    std::string answer = result.outcome + result.unlogged;
    if (result.banned) answer += "; " + refund_opponents(*result.banned, now);
    if (result.done && !answer.empty()) answer += "\n";
    outbox_.then([=](netcode::Wire&) { reply({result.done, answer}); });
  });
}

/// Replaces a player's name in `words` with their account's id, so that the logs hold no name to be anonymised.
OperatorCommands::CommandResult OperatorCommands::parse_and_execute(std::span<std::string> words, Now now) {
  const CommandSpec* spec = find_command(words.front());
  if (spec == nullptr) return {false, no_such_command};
  const std::span<std::string> arguments = words.subspan(1);
  AccountId player{};
  if (spec->first_argument == FirstArgument::player && !arguments.empty()) {
    const auto identified = accounts_.identify(arguments[0]);
    arguments[0] = identified ? hex(*identified) : "?";
    if (!identified) return {false, "not done", ": " + identified.error()};
    player = *identified;
    if (accounts_[player].status == AccountStatus::anonymised) {
      return {false, hex(player) + " has been anonymised, which cannot be undone"};
    }
  }
  if (!spec->accepts(arguments.size())) return {false, no_such_command};
  return execute(spec->command, arguments, player, now);
}

/// `player` is the first argument of a command that takes a PLAYER.
OperatorCommands::CommandResult OperatorCommands::execute(OperatorCommand command,
                                                          std::span<const std::string> arguments,
                                                          const AccountId& player, Now now) {
  switch (command) {
    case OperatorCommand::status:
      return status();
    case OperatorCommand::grant:
      return set_role(arguments, true, now);
    case OperatorCommand::revoke:
      return set_role(arguments, false, now);
    case OperatorCommand::referees:
      return list_keys(database::Role::referee);
    case OperatorCommand::organisers:
      return list_keys(database::Role::organiser);
    case OperatorCommand::ban:
      return ban(player, now);
    case OperatorCommand::unban:
      return unban(player);
    case OperatorCommand::anonymise:
      return anonymise(player, now);
    case OperatorCommand::recover:
      return recover(player, now);
    case OperatorCommand::drain:
      return set_draining(true);
    case OperatorCommand::undrain:
      return set_draining(false);
    case OperatorCommand::backup:  // `cuelock admin` makes the copy, and tells the server so that it is audited.
      return {true, "the backup has been made and checked"};
    case OperatorCommand::restore:  // `cuelock admin` does these two without the server.
    case OperatorCommand::audit:
      break;
  }
  return {false, no_such_command};
}

OperatorCommands::CommandResult OperatorCommands::status() const {
  return {true, "live matches: " + std::to_string(rooms_.live_matches()) + ", players online: " +
                    std::to_string(online_.size()) + ", queued: " + std::to_string(lobby_.queued()) +
                    ", tournaments running: " + std::to_string(tournaments_.running()) +
                    (rooms_.draining() ? "; draining" : "")};
}

OperatorCommands::CommandResult OperatorCommands::list_keys(database::Role role) const {
  std::string keys;
  for (const PublicKey& key : accounts_.holders(role)) keys += (keys.empty() ? "" : "\n") + hex(key);
  return {true, "", keys};
}

OperatorCommands::CommandResult OperatorCommands::set_role(std::span<const std::string> arguments, bool granted,
                                                           Now now) {
  const auto* named = std::ranges::find(database::role_names, arguments.size() == 2 ? arguments[1] : "referee");
  PublicKey key{};
  if (named == database::role_names.end() || !read_hex(arguments[0], key)) {
    return {false, "give a key, and then referee or organiser"};
  }
  const auto role = static_cast<database::Role>(named - database::role_names.begin());
  const std::string title = role == database::Role::referee ? "a referee" : "an organiser";
  if (!granted && !accounts_.has(role, key)) return {false, hex(key) + " is not " + title};
  accounts_.set_role({key, role, granted, now.unix_ms});
  return {true, hex(key) + (granted ? " is now " : " is no longer ") + title};
}

OperatorCommands::CommandResult OperatorCommands::set_draining(bool on) {
  if (rooms_.draining() != on) {
    rooms_.set_draining(on);
    online_.broadcast(msg::Notice{on ? server_draining().reason : "The restart is off, and matches start again."});
  }
  if (!on) return {true, "matches start again"};
  std::string outcome = "no match will start, and the server will stop after the " +
                        std::to_string(rooms_.live_matches()) + " that are live";
  if (const int running = tournaments_.running(); running > 0) {
    outcome += ". " + std::to_string(running) + " tournaments are running: they go on after the restart";
  }
  return {true, outcome};
}

OperatorCommands::CommandResult OperatorCommands::ban(const AccountId& player, Now now) {
  moderation_.ban(player, now);
  return {true, hex(player) + " is banned", "", player};
}

OperatorCommands::CommandResult OperatorCommands::unban(const AccountId& player) {
  if (accounts_[player].status != AccountStatus::banned) return {false, hex(player) + " is not banned"};
  accounts_.set_status(player, AccountStatus::active);
  return {true, hex(player) + " may play again"};
}

OperatorCommands::CommandResult OperatorCommands::anonymise(const AccountId& player, Now now) {
  const bool was_banned = accounts_[player].status == AccountStatus::banned;
  moderation_.anonymise(player, now);
  return {true, hex(player) + " has no name and no keys now" +
                    (was_banned ? ", so its ban no longer keeps those keys out" : "")};
}

OperatorCommands::CommandResult OperatorCommands::recover(const AccountId& player, Now now) {
  if (accounts_[player].status == AccountStatus::banned) return {false, hex(player) + " is banned"};
  return {true, "a code that replaces every key of " + hex(player) + ", good for a day or until the server stops",
          ": " + codes_.issue({player, true, now.steady_ms + day_ms})};
}

std::string OperatorCommands::refund_opponents(const AccountId& player, Now now) {
  const Moderation::Refunds refunds = moderation_.refund_losses_to(player, now);
  std::string outcome = std::to_string(std::lround(refunds.points)) + " rating points refunded for " +
                        std::to_string(refunds.matches) + (refunds.matches == 1 ? " match" : " matches");
  outbox_.write(database::AuditLine{now.unix_ms, "refund " + hex(player), true, outcome});
  return outcome;
}

}  // namespace cuelock::matchserver
