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

/// What any ruling is given with.
struct RulingOptions {
  Source server;
  std::int64_t match = 0;
  int settles = 0;                    ///< How many open flags the referee has read.
  std::optional<std::string> reason;  ///< Only a preview needs none.
  bool preview = false;
  bool yes = false;
};

struct RuleOptions {
  RulingOptions giving;
  RefereeRuling ruling;
};

int run_rule(const RuleOptions& options);

/// Gives the ruling that takes back the match's latest.
int run_reverse(const RulingOptions& options);

}  // namespace cuelock::cli
