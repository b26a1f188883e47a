#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/arguments.hpp"

namespace cuelock::cli {

struct ReportOptions {
  Source server;
  std::int64_t match = 0;
  std::string reason;
};

int run_report(const ReportOptions& options);

struct SuspectsOptions {
  Source source;
  std::optional<std::string> player;
  bool json = false;
  std::optional<std::string> plots;    ///< A folder.
  std::optional<std::string> dismiss;  ///< The reason.
  std::int64_t seen = 0;
};

int run_suspects(const SuspectsOptions& options);

}  // namespace cuelock::cli
