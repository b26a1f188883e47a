#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/arguments.hpp"

namespace cuelock::cli {

struct MatchesOptions {
  Source source;
  std::optional<std::string> player;
  std::optional<std::string> game;
  std::optional<std::string> since;
  std::optional<std::string> until;
  std::optional<Dispute> dispute;
  bool json = false;
};

int run_matches(const MatchesOptions& options);

struct ExportOptions {
  Source source;
  std::int64_t match = 0;
};

int run_export(const ExportOptions& options);

}  // namespace cuelock::cli
