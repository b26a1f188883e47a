#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cuelock::cli {

struct PuzzlesOptions {
  std::vector<std::string> files;
  std::int64_t matches = 20;
  bool json = false;
  std::optional<std::string> diagrams;  ///< A folder.
};

int run_puzzles(const PuzzlesOptions& options);

}  // namespace cuelock::cli
