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
}

}  // namespace cuelock::cli
