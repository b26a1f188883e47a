#include "matchserver/admin/operator_commands.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <sstream>
#include <vector>

#include "matchserver/refusals.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/input_error.hpp"

namespace cuelock::matchserver {
namespace {

constexpr const char* no_such_command = "there is no such command: see `cuelock admin --help`";
constexpr std::int64_t usual_drain_minutes = 60;
constexpr std::int64_t longest_drain_minutes = 10'080;

std::optional<std::int64_t> number_argument(const std::string& word, std::int64_t most) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  const bool good = error == std::errc() && end == word.data() + word.size() && number >= 0 && number <= most;
  return good ? std::optional(number) : std::nullopt;
}

std::string matches_words(std::size_t count) {
  return std::to_string(count) + (count == 1 ? " match" : " matches");
}

}  // namespace

struct OperatorCommands::CommandResult {
  bool done = false;
  std::string outcome;   ///< For the operator and the logs.
  std::string unlogged;  ///< Follows the outcome, for the operator alone.
};

void OperatorCommands::run(const std::string& line, const netcode::OperatorSocket::Reply& reply, Now now) {
  std::vector<std::string> words;
  std::istringstream text(line);
  for (std::string word; std::getline(text, word, '\t');) words.push_back(word);
  const CommandResult result = run_and_audit(std::move(words), std::nullopt, now);
  std::string answer = result.outcome + result.unlogged;
  if (result.done && !answer.empty()) answer += "\n";
  outbox_.then([reply, answer, done = result.done](netcode::Wire&) { reply({done, answer}); });
}

std::optional<Refusal> OperatorCommands::run_as_moderator(const Session& session, const msg::Moderate& request,
                                                          Now now) {
  if (!accounts_.has(database::Role::moderator, session.key)) {
    return Refusal{RefusalCode::not_moderator, "The operator has not made this key a moderator."};
  }
  const CommandSpec* spec = find_command(request.command);
  if (spec == nullptr || !spec->for_moderators)
    return Refusal{RefusalCode::not_moderator, "A moderator has no such command."};
  std::vector<std::string> words{request.command};
  words.insert(words.end(), request.arguments.begin(), request.arguments.end());
  const CommandResult result = run_and_audit(std::move(words), session.key, now);
  outbox_.send(session.connection, msg::Moderated{result.done, result.outcome + result.unlogged});
  return std::nullopt;
}

OperatorCommands::CommandResult OperatorCommands::run_and_audit(std::vector<std::string> words,
                                                                const std::optional<PublicKey>& moderator, Now now) {
  constexpr std::size_t most_words = 8;
  if (words.empty() || words.size() > most_words ||
      std::ranges::any_of(words, [](const std::string& word) { return reason_fault(word).has_value(); })) {
    return {false, "a command is a few words, each of up to 500 characters of plain text"};
  }
  CommandResult result = parse_and_execute(words, moderator, now);
  if (words.front() == "rename" && words.size() > 2) words = {words[0], words[1], "(a new name)"};

  std::string command;
  for (const std::string& word : words) command += (command.empty() ? "" : " ") + word;
  if (moderator) command += " [by the moderator " + hex(*moderator) + "]";
  outbox_.write(database::AuditLine{now.unix_ms, command, result.done, result.outcome});
  log_(event::CommandRun{command, result.outcome});
  return result;
}

/// Replaces a player's name in `words` with their account's id, so that the logs hold no name to be anonymised.
OperatorCommands::CommandResult OperatorCommands::parse_and_execute(std::span<std::string> words,
                                                                    const std::optional<PublicKey>& moderator,
                                                                    Now now) {
  const CommandSpec* spec = find_command(words.front());
  if (spec == nullptr) return {false, no_such_command};
  const std::span<std::string> arguments = words.subspan(1);
  const bool well_formed = spec->accepts(arguments.size());
  AccountId player{};
  if (spec->first_argument == FirstArgument::player && !arguments.empty()) {
    const auto identified = accounts_.identify(arguments[0]);
    if (PublicKey key{};
        !identified && well_formed && spec->command == OperatorCommand::ban && read_hex(arguments[0], key)) {
      moderation_.ban_key(key, now);
      return {true, "no account has that key, and none ever can"};
    }
    arguments[0] = identified ? hex(*identified) : "?";
    if (!identified) return {false, "not done", ": " + identified.error()};
    player = *identified;
    if (accounts_[player].status == AccountStatus::anonymised) {
      return {false, hex(player) + " has been anonymised, which cannot be undone"};
    }
    if (moderator && accounts_.owner(*moderator) == player) return {false, "nobody moderates their own account"};
  }
  if (!well_formed) return {false, no_such_command};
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
    case OperatorCommand::moderators:
      return list_keys(database::Role::moderator);
    case OperatorCommand::ban:
      return ban(player, now);
    case OperatorCommand::unban:
      return unban(player, now);
    case OperatorCommand::warn:
      return {true, hex(player) + (moderation_.warn(player, arguments[1]) ? " has been warned"
                                                                          : " will be warned at their next login")};
    case OperatorCommand::mute:
    case OperatorCommand::unmute:
      moderation_.set_muted(player, command == OperatorCommand::mute);
      return {true, hex(player) + (command == OperatorCommand::mute ? " is muted" : " is not muted")};
    case OperatorCommand::rename:
      return rename(player, arguments.subspan(1), now);
    case OperatorCommand::redact:
      return redact(arguments);
    case OperatorCommand::anonymise:
      return anonymise(player, now);
    case OperatorCommand::recover:
      return recover(player, now);
    case OperatorCommand::drain:
      return drain(arguments, now);
    case OperatorCommand::undrain:
      return undrain();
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
                    (rooms_.drain_ends_ms() ? "; draining" : "")};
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
    return {false, "give a key, and then referee, organiser or moderator"};
  }
  const auto role = static_cast<database::Role>(named - database::role_names.begin());
  const std::string title = (role == database::Role::organiser ? "an " : "a ") + std::string(*named);
  if (!granted && !accounts_.has(role, key)) return {false, hex(key) + " is not " + title};
  accounts_.set_role({key, role, granted, now.unix_ms});
  return {true, hex(key) + (granted ? " is now " : " is no longer ") + title};
}

OperatorCommands::CommandResult OperatorCommands::drain(std::span<const std::string> arguments, Now now) {
  const std::optional<std::int64_t> minutes =
      arguments.empty() ? usual_drain_minutes : number_argument(arguments[0], longest_drain_minutes);
  if (!minutes)
    return {false, "give the minutes to wait as a whole number, up to " + std::to_string(longest_drain_minutes)};
  const std::int64_t ends_ms = now.unix_ms + *minutes * 60'000;
  save_drain_(ends_ms);
  if (!rooms_.drain_ends_ms()) online_.broadcast(msg::Notice{server_draining().reason});
  rooms_.set_drain(ends_ms);
  std::string outcome = "no match will start, and the server will stop after the " +
                        std::to_string(rooms_.live_matches()) + " that are live, or in " + std::to_string(*minutes) +
                        " minutes. Any match that is live then goes on after the restart";
  if (const int running = tournaments_.running(); running > 0) {
    outcome += ", and so do the " + std::to_string(running) + " tournaments that are running";
  }
  return {true, outcome};
}

OperatorCommands::CommandResult OperatorCommands::undrain() {
  save_drain_(std::nullopt);
  if (rooms_.drain_ends_ms()) online_.broadcast(msg::Notice{"The restart is off, and matches start again."});
  rooms_.set_drain(std::nullopt);
  return {true, "matches start again"};
}

OperatorCommands::CommandResult OperatorCommands::ban(const AccountId& player, Now now) {
  return {
      true,
      hex(player) + " is banned, and its opponents' ratings leave out " + matches_words(moderation_.ban(player, now)),
      ". Its name is " + accounts_[player].name};
}

OperatorCommands::CommandResult OperatorCommands::unban(const AccountId& player, Now now) {
  if (accounts_[player].status != AccountStatus::banned) return {false, hex(player) + " is not banned"};
  return {true, hex(player) + " may play again, and its opponents' ratings count " +
                    matches_words(moderation_.unban(player, now)) + " again"};
}

OperatorCommands::CommandResult OperatorCommands::rename(const AccountId& player, std::span<const std::string> name,
                                                         Now now) {
  if (name.empty()) {
    accounts_.fix_name(player, std::nullopt, now.unix_ms);
    return {true, hex(player) + " may choose a name again"};
  }
  if (auto fault = name_fault(name[0])) return {false, "not done", ": that is no name: " + *fault};
  const std::string given = accounts_.fix_name(player, name[0], now.unix_ms);
  online_.send(player, msg::Notice{"A moderator has changed your name to " + given + "."});
  return {true, hex(player) + " has a new name", ": " + given};
}

OperatorCommands::CommandResult OperatorCommands::redact(std::span<const std::string> arguments) {
  constexpr std::int64_t most = std::int64_t{1} << 53U;
  const std::optional<MatchId> match = number_argument(arguments[0], most);
  const std::optional<std::int64_t> seq = number_argument(arguments[1], most);
  const std::optional<std::int64_t> seat = arguments.size() == 3 ? number_argument(arguments[2], 1) : std::nullopt;
  if (!match || !seq || (arguments.size() == 3 && !seat))
    return {false, "give the numbers of a match and an action, and perhaps a seat, 0 or 1"};
  try {
    const std::size_t flags =
        moderation_.redact(*match, *seq, seat ? std::optional(static_cast<Seat>(*seat)) : std::nullopt);
    if (flags == 0) return {false, "there is no such flag"};
    return {true, flags == 1 ? "the flag's words are gone" : "the words of both flags are gone"};
  } catch (const InputError&) {
    return {false, "that match is damaged"};
  }
}

OperatorCommands::CommandResult OperatorCommands::anonymise(const AccountId& player, Now now) {
  moderation_.anonymise(player, now);
  return {
      true,
      hex(player) +
          (accounts_[player].barred() ? " has no name now, and its keys stay banned" : " has no name and no keys now"),
      ". Backups still have the name, and so do any folders backup-of-schema-N and replaced-TIME in the data folder"};
}

OperatorCommands::CommandResult OperatorCommands::recover(const AccountId& player, Now now) {
  if (accounts_[player].status == AccountStatus::banned) return {false, hex(player) + " is banned"};
  return {true, "a code that replaces every key of " + hex(player) + ", good for a day or until the server stops",
          ": " + codes_.issue({player, true, now.steady_ms + day_ms})};
}

}  // namespace cuelock::matchserver
