#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/arguments.hpp"

namespace cuelock::cli {

struct KeyOptions {
  std::string home;
};

/// Prints the public key of a home, which is made if it is new.
int run_key(const KeyOptions& options);

struct FlagOptions {
  Source server;
  std::int64_t match = 0;
  std::int64_t seq = 0;
  std::string reason;
};

int run_flag(const FlagOptions& options);

struct RuleOptions {
  Source server;
  std::int64_t match = 0;
  Decision decision{};
  std::optional<std::int64_t> shot;
  std::optional<int> winner;
  int settles = 0;  ///< How many open flags the referee has read.
  std::string reason;
};

int run_rule(const RuleOptions& options);

}  // namespace cuelock::cli
