#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"

namespace cuelock::cli {

struct AdminOptions {
  std::string data;
  std::string command;
  std::vector<std::string> words;
  bool discard_newer = false;
};

struct ModerateOptions {
  Source server;
  std::string command;
  std::vector<std::string> words;
};

/// Each command with its arguments, for --help.
std::string admin_help(bool for_moderators = false);

int run_admin(const AdminOptions& options);
int run_moderate(const ModerateOptions& options);

}  // namespace cuelock::cli
