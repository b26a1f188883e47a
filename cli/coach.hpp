#pragma once

#include "cli/match_source.hpp"

namespace cuelock::cli {

struct CoachOptions {
  MatchSource from;
  std::optional<std::int64_t> shot;
  bool json = false;
  std::optional<std::string> pictures;
  unsigned threads = 0;
};

int run_coach(const CoachOptions& options);

}  // namespace cuelock::cli
