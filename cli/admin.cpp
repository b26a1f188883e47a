#include "cli/admin.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/core.h>

#include "cli/arguments.hpp"
#include "cli/backup.hpp"
#include "database/players.hpp"
#include "netcode/transport/operator_socket.hpp"
#include "sim/formats/json_reader.hpp"
#include "sim/formats/plain_text.hpp"
#include "wording/match_words.hpp"

namespace cuelock::cli {
namespace {

/// Who carries a command out.
enum class AdminHandler {
  server,
  server_with_key,  ///< The server, once the first argument has been read as a key.
  backup,
  restore,
  audit,
};

struct AdminUsage {
  std::string_view name;
  std::string_view arguments;
  std::size_t least;
  std::size_t most;
  std::string_view does;
  AdminHandler handler = AdminHandler::server;
};

constexpr std::array<AdminUsage, 14> admin_usages{{
    {"status", "", 0, 0, "Count the live matches and the players"},
    {"grant", "KEY [ROLE]", 1, 2, "Make a key a referee (the default) or an organiser", AdminHandler::server_with_key},
    {"revoke", "KEY [ROLE]", 1, 2, "Take the role away", AdminHandler::server_with_key},
    {"referees", "", 0, 0, "List their keys"},
    {"organisers", "", 0, 0, "List their keys"},
    {"ban", "PLAYER REASON", 2, 2, "Shut an account out, and refund what its opponents lost to it"},
    {"unban", "PLAYER", 1, 1, "Let it in again"},
    {"anonymise", "PLAYER", 1, 1, "Remove an account's name and keys for good"},
    {"recover", "PLAYER", 1, 1, "Print a one-time code for a player who has lost their key"},
    {"drain", "", 0, 0, "Start no more matches, and stop when the last has ended"},
    {"undrain", "", 0, 0, "Call that off"},
    {"backup", "FOLDER", 1, 1, "Copy the database and the keys to a new folder, and check the copy",
     AdminHandler::backup},
    {"restore", "FOLDER", 1, 1, "Put a backup in place while the server is stopped", AdminHandler::restore},
    {"audit", "", 0, 0, "Print every command that has been given", AdminHandler::audit},
}};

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
  for (const AdminUsage& usage : admin_usages)
    help += fmt::format("  {:<20} {}\n", fmt::format("{} {}", usage.name, usage.arguments), usage.does);
  return help;
}

int run_admin(const AdminOptions& options) {
  const auto* usage = std::ranges::find(admin_usages, options.command, &AdminUsage::name);
  if (usage == admin_usages.end())
    throw InputError("there is no command " + in_quotes(options.command) + ".\n" + admin_help());
  std::vector<std::string> words = options.words;
  if (words.size() < usage->least || words.size() > usage->most) {
    throw InputError(fmt::format("usage: cuelock admin DIR {} {}", usage->name, usage->arguments));
  }
  if (usage->handler == AdminHandler::audit) return print_audit(options.data);
  if (usage->handler == AdminHandler::backup) return back_up(options.data, words[0]);
  if (usage->handler == AdminHandler::restore) return restore_backup(options.data, words[0]);
  if (usage->handler == AdminHandler::server_with_key) words[0] = hex(fingerprint_argument("KEY", words[0]));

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
