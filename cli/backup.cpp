#include "cli/backup.hpp"

#include <iostream>

#include "database/backup/backup.hpp"
#include "netcode/transport/operator_socket.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/json_reader.hpp"

namespace cuelock::cli {

int back_up(const std::filesystem::path& data, const std::filesystem::path& copy) {
  const MatchId last = database::back_up(data, copy, database::IfThere::refuse);
  const std::filesystem::path target = os::absolute_folder(copy);
  std::cout << "backed up to " << target.string() << ", as far as match " << last << '\n';

  const std::string name = in_quotes(target.filename().string());
  if (database::audit_unless_running(data, "backup " + name, "the backup has been made and checked")) return 0;
  const netcode::OperatorAnswer answer = netcode::ask_server(data, "backup\t" + name);
  if (!answer.done) throw std::runtime_error("the backup is not in the audit log: " + answer.text);
  return 0;
}

int run_restore(const std::filesystem::path& data, const std::filesystem::path& copy, database::NewerHistory newer) {
  const database::Restored restored = database::restore_backup(data, copy, newer);
  std::cout << "restored as far as match " << restored.last_match
            << (restored.replaced ? ". What was there is in " + restored.replaced->string() : "") << '\n';
  if (!restored.history_lost) return 0;
  std::cout << "What happened after the backup is lost. No id will be used twice, and the matches that were live in it "
               "stay as they are.\n";
  if (!restored.carried_over) {
    std::cout << "No database here says who was banned or anonymised since. Give those commands again.\n";
  } else if (*restored.carried_over > 0) {
    std::cout << "Bans and other commands that the server will give again when it starts: " << *restored.carried_over
              << '\n';
  }
  return 0;
}

}  // namespace cuelock::cli
