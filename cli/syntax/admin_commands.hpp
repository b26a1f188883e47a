#pragma once

#include "cli/admin.hpp"
#include "cli/syntax/options.hpp"

namespace cuelock::cli {

inline void add_admin(CLI::App& app, int& status) {
  CLI::App& admin =
      *app.add_subcommand("admin", "Command a server: roles, bans, backups and upgrades")->footer(admin_help());
  auto& asked = on_command(admin, run_admin, status);
  admin.add_option("DIR", asked.data, "The server's data folder")->required();
  admin.add_option("COMMAND", asked.command, "One of those below")->required();
  admin.add_option("ARGUMENTS", asked.words);
  admin.add_flag("--discard-newer", asked.discard_newer, "For restore: lose sound history that the backup lacks");

  CLI::App& moderate = *app.add_subcommand("moderate", "Warn, mute or rename a player, or remove a flag's words")
                            ->footer(admin_help(true));
  auto& given = on_command(moderate, run_moderate, status);
  add_source(moderate, "URL", url_help, given.server);
  moderate.add_option("COMMAND", given.command, "One of those below")->required();
  moderate.add_option("ARGUMENTS", given.words);
}

}  // namespace cuelock::cli
