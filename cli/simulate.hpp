#pragma once

#include <optional>
#include <string>

#include "analysis/measure/layout_batch.hpp"

namespace cuelock::cli {

struct SimulateOptions {
  std::string file;
  std::optional<std::string> table;
  std::optional<std::string> game;
  analysis::LayoutBatchOptions batch;
};

/// Prints a result line for each layout, and returns the exit status.
int run_simulate(const SimulateOptions& options);

}  // namespace cuelock::cli
