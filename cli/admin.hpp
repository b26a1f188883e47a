#pragma once

#include <string>
#include <vector>

namespace cuelock::cli {

struct AdminOptions {
  std::string data;
  std::string command;
  std::vector<std::string> words;
};

/// Each command with its arguments, for --help.
std::string admin_help();

int run_admin(const AdminOptions& options);

}  // namespace cuelock::cli
