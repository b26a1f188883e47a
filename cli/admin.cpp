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

}  // namespace

std::string admin_help() {
  std::string help = "Commands. A PLAYER is an account's id, a key, or a name that only one account has.\n";
  for (const CommandSpec& usage : matchserver::operator_commands)
    help += fmt::format("  {:<20} {}\n", fmt::format("{} {}", usage.name, usage.arguments), usage.help);
  return help;
}

int run_admin(const AdminOptions& options) {
  const CommandSpec* usage = matchserver::find_command(options.command);
  if (usage == nullptr) throw InputError("there is no command " + in_quotes(options.command) + ".\n" + admin_help());
  std::vector<std::string> words = options.words;
  if (!usage->accepts(words.size())) {
    throw InputError(fmt::format("usage: cuelock admin DIR {} {}", usage->name, usage->arguments));
  }
  if (usage->command == OperatorCommand::audit) return print_audit(options.data);
  if (usage->command == OperatorCommand::backup) return back_up(options.data, words[0]);
  if (usage->command == OperatorCommand::restore) return restore_backup(options.data, words[0]);
  if (usage->first_argument == matchserver::FirstArgument::key) words[0] = hex(fingerprint_argument("KEY", words[0]));

  std::string command = options.command;
  for (const std::string& word : words) {
    if (auto fault = reason_fault(word)) throw InputError(in_quotes(word) + ": " + *fault);
    command += "\t" + word;
  }
  const netcode::OperatorAnswer answer = netcode::ask_server(options.data, command);
  if (!answer.done) throw std::runtime_error(answer.text);
  std::cout << answer.text;
  return 0;
}

}  // namespace cuelock::cli
