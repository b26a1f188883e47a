#include "cli/admin.hpp"

#include <iostream>

#include <fmt/core.h>

#include "cli/arguments.hpp"
#include "cli/backup.hpp"
#include "database/players.hpp"
#include "matchserver/admin/command_table.hpp"
#include "netcode/transport/operator_socket.hpp"
#include "sim/formats/json_reader.hpp"
#include "sim/formats/plain_text.hpp"
#include "wording/match_words.hpp"

namespace cuelock::cli {
namespace {

using matchserver::CommandSpec;
using matchserver::OperatorCommand;

int print_audit(const std::filesystem::path& folder) {
  database::Database database = database::Database::open_to_read(folder / "cuelock.db");
  for (const database::AuditLine& line : database::read_audit(database)) {
    std::cout << fmt::format("{} {}: {}{}\n", wording::utc(line.time_ms), line.command,
                             line.done ? "" : "refused: ", line.outcome.empty() ? "done" : line.outcome);
  }
  return 0;
}

/// Throws InputError unless it is one of the commands, with the right number of words.
const CommandSpec& checked_command(const std::string& name, const std::vector<std::string>& words,
                                   bool for_moderators) {
  const CommandSpec* usage = matchserver::find_command(name);
  if (usage == nullptr || (for_moderators && !usage->for_moderators))
    throw InputError("there is no command " + in_quotes(name) + ".\n" + admin_help(for_moderators));
  if (!usage->accepts(words.size())) {
    throw InputError(fmt::format("usage: cuelock {} {} {}", for_moderators ? "moderate URL" : "admin DIR", usage->name,
                                 usage->arguments));
  }
  return *usage;
}

void require_plain_text(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (auto fault = reason_fault(word)) throw InputError(in_quotes(word) + ": " + *fault);
  }
}

int print_answer(bool done, const std::string& text) {
  if (!done) throw std::runtime_error(text);
  std::cout << text;
  return 0;
}

}  // namespace

std::string admin_help(bool for_moderators) {
  std::string help =
      "Commands. A PLAYER is an account's id, a key, or a name that only one account has or has just had.\n";
  for (const CommandSpec& usage : matchserver::operator_commands) {
    if (for_moderators && !usage.for_moderators) continue;
    help += fmt::format("  {:<26} {}\n", fmt::format("{} {}", usage.name, usage.arguments), usage.help);
  }
  return help;
}

int run_admin(const AdminOptions& options) {
  std::vector<std::string> words = options.words;
  const CommandSpec& usage = checked_command(options.command, words, false);
  if (usage.command == OperatorCommand::restore) {
    return run_restore(options.data, words[0],
                       options.discard_newer ? database::NewerHistory::discard : database::NewerHistory::refuse);
  }
  if (options.discard_newer) throw InputError("--discard-newer is only for restore");
  if (usage.command == OperatorCommand::audit) return print_audit(options.data);
  if (usage.command == OperatorCommand::backup) return back_up(options.data, words[0]);
  if (usage.first_argument == matchserver::FirstArgument::key) words[0] = hex(fingerprint_argument("KEY", words[0]));

  require_plain_text(words);
  std::string command = options.command;
  for (const std::string& word : words) command += "\t" + word;
  const netcode::OperatorAnswer answer = netcode::ask_server(options.data, command);
  return print_answer(answer.done, answer.text);
}

int run_moderate(const ModerateOptions& options) {
  checked_command(options.command, options.words, true);
  require_plain_text(options.words);
  const msg::Moderated answer = ServerVisit(options.server).visit.moderate({options.command, options.words});
  return print_answer(answer.done, answer.text);
}

}  // namespace cuelock::cli
