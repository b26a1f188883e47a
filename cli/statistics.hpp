#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cuelock::cli {

struct StatisticsOptions {
  std::string player;
  std::vector<std::string> files;
  std::optional<std::string> game;
  bool json = false;
};

int run_statistics(const StatisticsOptions& options);

}  // namespace cuelock::cli
